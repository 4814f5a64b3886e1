import SwiftData
import SwiftUI

struct EditUserView: View {
    @Environment(\.modelContext) private var modelContext
    @Bindable var user: User

    var body: some View {
        Form {
            Section {
                TextField("Name", text: $user.name)
                TextField("City", text: $user.city)
                DatePicker("Join date", selection: $user.joinDate, displayedComponents: .date)
            }

            Section("Jobs") {
                ForEach(user.jobs) { job in
                    JobRow(job: job)
                }
                .onDelete(perform: deleteJobs)

                Button("Add Job", systemImage: "plus.circle") {
                    user.jobs.append(Job(name: "", priority: 1))
                }
            }
        }
        .navigationTitle(user.name.isEmpty ? "New user" : user.name)
    }

    private func deleteJobs(at offsets: IndexSet) {
        for job in offsets.map({ user.jobs[$0] }) {
            modelContext.delete(job)
        }
    }
}

private struct JobRow: View {
    @Bindable var job: Job

    var body: some View {
        HStack {
            TextField("Job", text: $job.name)
            Picker("Priority", selection: $job.priority) {
                ForEach(1...5, id: \.self) { priority in
                    Text("Priority \(priority)")
                }
            }
            .labelsHidden()
        }
    }
}

#Preview {
    NavigationStack {
        EditUserView(user: User(name: "Rosa Diaz", city: "New York", joinDate: .now))
    }
    .modelContainer(for: User.self, inMemory: true)
}
