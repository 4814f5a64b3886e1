import SwiftData
import SwiftUI

struct ContentView: View {
    @Environment(\.modelContext) private var modelContext
    @State private var path = NavigationPath()
    @State private var searchText = ""
    @State private var sortOrder = [SortDescriptor(\Person.name)]

    var body: some View {
        NavigationStack(path: $path) {
            PeopleList(searchText: searchText, sortOrder: sortOrder)
                .navigationTitle("People")
                .navigationDestination(for: Person.self) { person in
                    EditPersonView(person: person, path: $path)
                }
                .searchable(text: $searchText)
                .toolbar {
                    Menu("Sort", systemImage: "arrow.up.arrow.down") {
                        Picker("Sort", selection: $sortOrder) {
                            Text("Name (A–Z)").tag([SortDescriptor(\Person.name)])
                            Text("Name (Z–A)").tag([SortDescriptor(\Person.name, order: .reverse)])
                        }
                    }
                    Button("Add person", systemImage: "plus", action: addPerson)
                }
        }
    }

    private func addPerson() {
        let person = Person()
        modelContext.insert(person)
        path.append(person)
    }
}

#Preview {
    SamplePreview { _ in ContentView() }
}
