import RootstockUI
import RootstockWeb
import SwiftData
import SwiftUI

private struct ContactList: View {
    @Query private var contacts: [Contact]

    init(sort: [SortDescriptor<Contact>]) { _contacts = Query(sort: sort) }

    var body: some View {
        NavigationStack {
            List(contacts) { contact in
                NavigationLink(value: contact) {
                    VStack(alignment: .leading) {
                        Text(contact.name).font(.headline)
                        Text(contact.email).foregroundStyle(.secondary)
                    }
                }
            }
            .navigationTitle("Contacts")
        }
    }
}

func screenComparisons(count: Int) -> [Comparison] {
    /// From opening a window on a store to having the bytes of its first page.
    func firstPaint(rows: Int, sort: [SortDescriptor<Contact>]) -> Comparison.Run {
        { folder, stopwatch in
            do {
                let context = try ModelContext(for: Contact.self, in: folder)
                for values in ContactValues.samples(rows) { context.insert(Contact(values)) }
                try context.save()
            }
            let container = try ModelContext(for: Contact.self, in: folder).container
            return try MainActor.assumeIsolated {
                let graph = try stopwatch.time {
                    let graph = ViewGraph(WindowRoot { ContactList(sort: sort).modelContainer(container) })
                    _ = try encodedPage(of: graph)
                    return graph
                }
                defer { graph.close() }
                return graph.tree.texts.joined().utf8.count
            }
        }
    }

    let orders = [("a list", []), ("a list sorted without an index", [SortDescriptor(\Contact.joined)])]
    return orders.map { name, sort in
        Comparison(
            name: "first paint of \(name)", against: "a hundredth of the rows", target: 3,
            subject: firstPaint(rows: count, sort: sort), baseline: firstPaint(rows: count / 100, sort: sort))
    }
}
