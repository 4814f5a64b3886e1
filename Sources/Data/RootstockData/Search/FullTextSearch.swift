import RootstockSQLite

/// A descriptor's `searchText`, as a query of a table's ``SearchIndex``.
struct FullTextSearch {
    private let entity: EntityLayout
    private let index: SearchIndex
    private let query: SQLValue

    /// Nil for blank text, which restricts nothing.
    init?(for text: String, in entity: EntityLayout) throws {
        guard !text.isEmpty else { return nil }
        guard let index = entity.table.searchIndex else {
            throw SwiftDataError.unsupportedPredicate.because(
                "\(entity.type.name) has no full-text index to search. Mark its text with @Attribute(.fullText).")
        }
        guard entity.store.mirror == nil else {
            throw SwiftDataError.unsupportedPredicate.because(
                "\(entity.type.name) is in a custom store, which has no full-text search. Use a predicate.")
        }
        let terms = Self.terms(in: text)
        guard !terms.isEmpty else { return nil }
        self.entity = entity
        self.index = index
        let words = terms.joined(separator: " ")
        // Other programs may have more of the table's text indexed.
        let isWhole = entity.store.schema.searchIndex(of: index.table)?.columns.count == index.columns.count
        query = .text(isWhole ? words : "\(index.columnFilter) : (\(words))")
    }

    /// The matching rows, under the alias `t0`. `CROSS` makes SQLite start from the index.
    var source: SQL {
        "\(name: index.name)(\(query)) AS found CROSS JOIN \(name: entity.table.name) AS t0 ON t0._id = found.rowid"
    }

    /// The term of `ORDER BY` that puts the best match first.
    var ordering: SQL { "found.rank" }

    /// The attributes that are searched, also those of subclasses.
    var reads: [Property] {
        entity.store.entities.filter { $0.table === entity.table }.flatMap(\.attributes).filter(\.isFullText)
    }

    /// The value of ``ordering`` for each stored match. All are below 0.
    func ranks() throws -> [Int64: Double] {
        let rows = try entity.store.read { connection in
            try connection.rows("SELECT rowid, rank FROM \(name: index.name)(\(query))") {
                ($0.integer(at: 0), Double(column: $0.value(at: 1)) ?? 0)
            }
        }
        return Dictionary(rows) { first, _ in first }
    }

    /// The models whose present values match. They go through an index in memory, so that the same rules apply.
    func matches<Model: PersistentModel>(among models: [Model], in graph: ModelGraph) throws -> [Model] {
        guard !models.isEmpty else { return [] }
        let scratch = try Connection(path: nil)
        try index.createTable(on: scratch)
        try scratch.transaction {
            for (position, model) in models.enumerated() {
                let values = try [.integer(Int64(position))] + texts(of: model._$record, in: graph)
                try scratch.execute(
                    index.insertion("VALUES (\(values.map { "\($0)" as SQL }.joined(separator: ", ")))"))
            }
        }
        return try scratch.integers("SELECT rowid FROM \(name: index.name)(\(query)) ORDER BY rowid").map {
            models[Int($0)]
        }
    }

    private func texts(of record: _Record, in graph: ModelGraph) throws -> [SQLValue] {
        let entity = try graph.core.requireEntity(for: record.type)
        let attributes = entity.attributes.filter(\.isFullText)
        if record.has(.stored) { try graph.loadMissing(attributes, of: record) }
        return try index.columns.map { column in
            let attribute = attributes.first { entity.column(of: $0) == column }
            return try attribute.flatMap { try $0.access.columnValue(in: record.slot($0)) } ?? .null
        }
    }

    /// What someone typed, as FTS5's strings: a prefix for each word, and a phrase for what is in quotes.
    ///
    /// Every term is quoted, so nothing in the text is taken for an operator.
    private static func terms(in text: String) -> [String] {
        let parts = text.unicodeScalars.split(omittingEmptySubsequences: false) { "\"“”".unicodeScalars.contains($0) }
        return parts.enumerated().flatMap { position, part -> [String] in
            let words = part.split { $0.properties.isWhitespace || $0 == "\0" }.map { String($0) }
            // A quote that is still open is being typed.
            let isPhrase = position % 2 == 1 && position < parts.count - 1 && !words.isEmpty
            return isPhrase ? ["\"\(words.joined(separator: " "))\""] : words.map { "\"\($0)\"*" }
        }
    }
}
