import RootstockData

/// Tells which column of a model a file's heading means.
struct Headings {
    /// Those that an export has.
    let plainColumns: [TableColumn]
    private let known: [TableColumn]
    /// By the outline of the heading. A nil column is one that is left out.
    private var mapped: [String: TableColumn?] = [:]
    private let mappedHeadings: [String]

    /// - Parameter mappings: Each a heading with the name of its column, or an empty name.
    init(of model: StoredModel, in schema: StoredSchema, mappings: [(heading: String, column: String)]) throws {
        plainColumns = Array(Set(TableColumn.all(of: model, in: schema) + [.model])).sorted { $0.name < $1.name }
        known = plainColumns + TableColumn.links(of: model, in: schema)
        mappedHeadings = mappings.map(\.heading)
        for (heading, name) in mappings {
            let column = Self.column(named: name, among: known)
            guard column != nil || name.isEmpty else {
                throw FileProblem(
                    "--map names \(name.excerpt), but \(model.name) has only \(plainColumns.map(\.name).joined(separator: ", "))."
                )
            }
            mapped[Self.outline(of: heading)] = .some(column)
        }
    }

    func column(under heading: String) -> TableColumn? {
        guard heading.utf8.count < 200 else { return nil }
        let heading = FormulaGuard.unguarding(heading).trimmingCharacters(in: .whitespacesAndNewlines)
        if let chosen = mapped[Self.outline(of: heading)] { return chosen }
        // A column that has been given to another heading is taken.
        return Self.column(named: heading, among: known).flatMap { column in
            mapped.values.contains { $0?.name == column.name } ? nil : column
        }
    }

    /// Throws if a heading that was mapped is not among a file's.
    func checkMappings(against headings: [String]) throws {
        let present = Set(headings.map(Self.outline))
        guard let stray = mappedHeadings.first(where: { !present.contains(Self.outline(of: $0)) }) else { return }
        throw FileProblem(
            "--map names the heading \(stray.excerpt), but the file has only \(headings.map(\.excerpt).joined(separator: ", "))."
        )
    }

    /// The column that a name means, whatever its case and its spaces, or by what it was called before.
    private static func column(named name: String, among columns: [TableColumn]) -> TableColumn? {
        if let exact = columns.first(where: { $0.name == name }) { return exact }
        let outline = outline(of: name)
        let alike = columns.filter { Self.outline(of: $0.name) == outline }
        // `authorName` is an attribute of that name before it is the author's name.
        let likeliest = alike.count > 1 ? alike.filter { $0.targetKey == nil } : alike
        guard alike.isEmpty else { return likeliest.count == 1 ? likeliest[0] : nil }
        return columns.first { $0.formerNames.contains { Self.outline(of: $0) == outline } }
    }

    /// An underscore in front stays, since it tells `_id` from a property `id`.
    private static func outline(of name: String) -> String {
        let letters = name.lowercased().filter { $0.isLetter || $0.isNumber }
        return letters.isEmpty ? name : (name.hasPrefix("_") ? "_" : "") + letters
    }
}
