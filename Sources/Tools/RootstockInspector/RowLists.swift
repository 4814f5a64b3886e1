import RootstockData
import RootstockStoreTools
import RootstockUI

private let pageSize = 50

/// The rows of a model that match a search.
struct ModelPage: View {
    let name: String
    @State private var term = ""
    /// The last key of each earlier page. Unlike an offset, a key costs the same however deep the page is.
    @State private var earlierPages: [Int64] = []

    var body: some View {
        let (term, start) = (term.trimmingCharacters(in: .whitespaces), earlierPages.last ?? .min)
        List {
            Reading { store in
                let model = try store.existingModel(named: name)
                return try store.keys(of: model, matching: term, after: start, limit: pageSize + 1)
                    .map { try RowSummary(RowAddress(table: model.table, key: $0), in: store) }
            } content: { rows in
                if rows.isEmpty { Text(term.isEmpty ? "No rows." : "No rows match.").foregroundStyle(.secondary) }
                ForEach(rows.prefix(pageSize), content: RowLink.init)
                if !earlierPages.isEmpty { Button("Previous Page") { earlierPages.removeLast() } }
                if rows.count > pageSize { Button("Next Page") { earlierPages.append(rows[pageSize - 1].id.key) } }
            }
        }
        .id(earlierPages)
        .searchable(text: $term)
        .onChange(of: term) { earlierPages = [] }
        .navigationTitle(name)
    }
}

/// The rows that a to-many relationship leads to, in the app's order.
struct LinksPage: View {
    let owner: RowAddress
    let name: String
    @State private var start = 0

    var body: some View {
        let start = start
        List {
            Reading { store in
                let relationships = store.schema.relationships(of: try store.model(at: owner))
                guard let relationship = relationships.first(where: { $0.name == name }) else {
                    throw Missing(subject: "The relationship \(name)")
                }
                return try store.targets(of: relationship, from: owner).dropFirst(start).prefix(pageSize + 1)
                    .map { try RowSummary($0, in: store) }
            } content: { rows in
                ForEach(rows.prefix(pageSize), content: RowLink.init)
                if start > 0 { Button("Previous Page") { self.start -= pageSize } }
                if rows.count > pageSize { Button("Next Page") { self.start += pageSize } }
            }
        }
        .id(start)
        .navigationTitle(name)
    }
}
