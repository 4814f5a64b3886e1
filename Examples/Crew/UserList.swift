import SwiftData
import SwiftUI

struct UserList: View {
    @Environment(\.modelContext) private var modelContext
    @Query private var users: [User]
    @Binding private var selection: User?

    init(minimumJoinDate: Date, sortOrder: [SortDescriptor<User>], selection: Binding<User?>) {
        _users = Query(filter: #Predicate { $0.joinDate >= minimumJoinDate }, sort: sortOrder)
        _selection = selection
    }

    var body: some View {
        List(users, selection: $selection) { user in
            NavigationLink(value: user) {
                UserRow(user: user)
            }
            .swipeActions {
                Button("Delete", systemImage: "trash", role: .destructive) { delete(user) }
            }
        }
        .overlay {
            if users.isEmpty {
                ContentUnavailableView(
                    "Nobody Here", systemImage: "person.3", description: Text("Add a user, or try the samples."))
            }
        }
    }

    private func delete(_ user: User) {
        if selection == user {
            selection = nil
        }
        modelContext.delete(user)
    }
}

private struct UserRow: View {
    let user: User

    var body: some View {
        HStack {
            VStack(alignment: .leading) {
                Text(user.name.isEmpty ? "New user" : user.name)
                    .font(.headline)
                Text(user.joinDate, format: .dateTime.day().month().year())
                    .font(.subheadline)
                    .foregroundStyle(.secondary)
            }
            Spacer()
            Text(user.jobs.count, format: .number)
                .font(.subheadline.bold())
                .padding(.horizontal, 10)
                .padding(.vertical, 3)
                .background(.tint.opacity(0.18), in: .capsule)
                .accessibilityLabel("Jobs: \(user.jobs.count)")
        }
    }
}

#Preview {
    UserList(minimumJoinDate: .distantPast, sortOrder: [], selection: .constant(nil))
        .modelContainer(for: User.self, inMemory: true)
}
