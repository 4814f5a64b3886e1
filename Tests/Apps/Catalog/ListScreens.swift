import SwiftData
import SwiftUI

struct Fruit: Identifiable {
    static let all = [
        Fruit(id: "Apple", weight: 180), Fruit(id: "Banana", weight: 120), Fruit(id: "Cherry", weight: 8),
    ]

    let id: String
    let weight: Int
}

struct RowsScreen: View {
    @State private var fruits = Fruit.all
    @State private var chosen: Set<String> = []
    @State private var last = "nothing"

    var body: some View {
        List(selection: $chosen) {
            Section {
                ForEach(fruits) { fruit in
                    Label(fruit.id, systemImage: "leaf")
                        .badge(fruit.weight)
                        .swipeActions { Button("Pin", systemImage: "pin") { last = "pinned \(fruit.id)" } }
                        .contextMenu { Button("Copy") { last = "copied \(fruit.id)" } }
                }
                .onMove { fruits.move(fromOffsets: $0, toOffset: $1) }
                .onDelete { fruits.remove(atOffsets: $0) }
            } footer: {
                Text("Chosen: \(chosen.sorted().joined(separator: " ")); \(last)")
            }
        }
        .navigationTitle("Rows")
        .toolbar { EditButton() }
    }
}

struct TableScreen: View {
    @State private var order = [KeyPathComparator(\Fruit.id)]
    @State private var chosen: Fruit.ID?
    @State private var last = "Table"

    var body: some View {
        Table(Fruit.all.sorted(using: order), selection: $chosen, sortOrder: $order) {
            TableColumn("Name", value: \.id)
            TableColumn("Weight", value: \.weight) { Text("\($0.weight) g") }.width(120)
        }
        .contextMenu(forSelectionType: Fruit.ID.self) { ids in
            Button("Eat") { last = "Ate \(ids.joined())" }
        } primaryAction: {
            last = "Opened \($0.joined())"
        }
        .navigationTitle(last)
    }
}

@Model
final class Entry {
    var number: Int
    var name: String

    init(number: Int) {
        self.number = number
        name = "Entry \(number)"
    }
}

struct LongListScreen: View {
    @Environment(\.modelContext) private var context
    @State private var search = ""

    var body: some View {
        Entries(search: search)
            .navigationTitle("Long list")
            .searchable(text: $search)
            .toolbar {
                Button("Fill") {
                    for number in 1...100_000 { context.insert(Entry(number: number)) }
                    try? context.save()
                }
            }
    }
}

private struct Entries: View {
    @Query private var entries: [Entry]

    init(search: String) {
        _entries = Query(filter: #Predicate { search.isEmpty || $0.name.contains(search) }, sort: \.number)
    }

    var body: some View { List(entries) { Text($0.name) } }
}
