import SwiftData
import SwiftUI

struct ContentView: View {
    @Environment(\.modelContext) private var modelContext
    @State private var selection: User?
    @State private var showsUpcomingOnly = false
    @State private var sortOrder = [SortDescriptor(\User.name), SortDescriptor(\User.joinDate)]

    var body: some View {
        NavigationSplitView {
            UserList(
                minimumJoinDate: showsUpcomingOnly ? .now : .distantPast, sortOrder: sortOrder, selection: $selection
            )
            .navigationTitle("Crew")
            .navigationSplitViewColumnWidth(340)
            .toolbar {
                ToolbarItemGroup {
                    sortMenu
                    Button("Add User", systemImage: "plus", action: addUser)
                }
                ToolbarItemGroup(placement: .bottomBar) {
                    Button(showsUpcomingOnly ? "Show Everyone" : "Show Upcoming") {
                        showsUpcomingOnly.toggle()
                    }
                    Spacer()
                    Button("Add Samples", action: addSamples)
                }
            }
        } detail: {
            if let selection {
                EditUserView(user: selection)
            } else {
                ContentUnavailableView(
                    "No User Selected", systemImage: "person.crop.circle",
                    description: Text("Choose someone to see their jobs."))
            }
        }
    }

    private var sortMenu: some View {
        Menu("Sort", systemImage: "arrow.up.arrow.down") {
            Picker("Sort", selection: $sortOrder) {
                Text("Sort by Name").tag([SortDescriptor(\User.name), SortDescriptor(\User.joinDate)])
                Text("Sort by Join Date").tag([SortDescriptor(\User.joinDate), SortDescriptor(\User.name)])
            }
            .pickerStyle(.inline)
            .labelsHidden()
        }
    }

    private func addUser() {
        let user = User(name: "", city: "", joinDate: .now)
        modelContext.insert(user)
        selection = user
    }

    private func addSamples() {
        selection = nil
        try? modelContext.delete(model: User.self)

        let day: TimeInterval = 86_400
        let users = [
            User(name: "Ed Sheeran", city: "London", joinDate: .now - 10 * day),
            User(name: "Rosa Diaz", city: "New York", joinDate: .now - 5 * day),
            User(name: "Roy Kent", city: "London", joinDate: .now + 5 * day),
            User(name: "Johnny English", city: "London", joinDate: .now + 10 * day),
        ]
        for user in users {
            modelContext.insert(user)
        }
        users[0].jobs.append(Job(name: "Tune the guitar", priority: 3))
        users[0].jobs.append(Job(name: "Write a chorus", priority: 4))
    }
}

#Preview {
    ContentView()
        .modelContainer(for: User.self, inMemory: true)
}
