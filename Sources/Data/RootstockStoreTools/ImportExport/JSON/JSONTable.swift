import RootstockData

/// A JSON array of objects, as other programs write them. Each object is a row, and the names of its members are headings.
struct JSONTable: Table {
    private(set) var headings: [String] = []
    private(set) var columns: [TableColumn?] = []
    private let file: FileHandle
    private var columnsByHeading: [String: TableColumn?] = [:]

    var usualMark: DecimalMark? { .point }
    var notes: [String] { [] }

    init(_ file: FileHandle, headings known: Headings) throws {
        self.file = file
        try Self.forEachObject(in: file) { members, _ in
            for name in members.map(\.name) where columnsByHeading[name] == nil {
                guard headings.count < 5_000 else {
                    throw FileProblem("the objects have more than 5,000 different members.")
                }
                headings.append(name)
                let column = known.column(under: name)
                columns.append(column)
                columnsByHeading[name] = .some(column)
            }
        }
        guard headings.isEmpty || columns.contains(where: { $0 != nil }) else {
            throw FileProblem(
                "Its objects have none of these members: \(known.plainColumns.map(\.name).joined(separator: ", ")). "
                    + "Say which is which with --map 'MEMBER=property'.")
        }
        try checkColumnsAreDistinct(line: 1)
    }

    func forEachRow(_ visit: (TableRow) throws -> Void) throws {
        try Self.forEachObject(in: file) { members, line in
            var cells: [TableColumn: String] = [:]
            var absent = columns.compactMap { $0 }
            for (name, json) in members {
                guard let column = columnsByHeading[name] ?? nil else { continue }
                absent.removeAll { $0 == column }
                if json != "null" { cells[column] = JSONText.string(in: json).map(FormulaGuard.guarding) ?? json }
            }
            try visit(TableRow(line: line, cells: cells, absentColumns: absent))
        }
    }

    private static func forEachObject(
        in file: FileHandle, _ visit: ([(name: String, json: String)], _ line: Int) throws -> Void
    ) throws {
        let reader = try JSONFile(file)
        try reader.forEachElement {
            let line = reader.line
            try FileProblem.at(line: line) {
                var members: [(name: String, json: String)] = []
                var seen: Set<String> = []
                try reader.forEachMember { name in
                    guard seen.insert(name).inserted else { throw FileProblem("\(name.excerpt) comes twice.") }
                    members.append((name, try reader.value()))
                }
                try visit(members, line)
            }
        }
        try reader.expectEnd()
    }
}
