import RootstockData
import RootstockSQLite

/// Adds or updates one model's rows from a table, as people save it.
package final class TableImport {
    /// What is nil is found out from the file.
    package struct Options {
        package var encoding: String?
        /// The column of each heading that does not name its own. An empty one leaves the heading out.
        package var mappings: [(heading: String, column: String)] = []
        package var decimalMark: DecimalMark?
        package var dateOrder: DateOrder?
        package var timeZone = TimeZone.current
        /// Whether a row with the `_id` of a stored one changes that.
        package var updates = false

        package init() {}
    }

    private static let undescribedAdvice =
        "Start the app once, so that the store learns its default values and its enumerations."

    private struct Link {
        let line: Int
        let relationship: StoredRelationship
        let key: Int64
        let cell: String?
        let isNew: Bool
    }

    private let store: BareStore
    private let model: StoredModel
    private let options: Options
    private let table: any Table
    private let columns: [TableColumn]
    private var notes: [String] = []
    /// By the attribute's column in the store, since two subclasses may each have one of a name.
    private var readers: [String: CellReader] = [:]
    /// By the table and the column of the relationship's links.
    private var linkReaders: [[String]: LinkReader] = [:]
    /// The lines that only sum up others or remark on them.
    private var skippedLines: Set<Int> = []
    /// The attributes that new rows have had no cell for.
    private var defaulted: Set<String> = []
    private var links: [Link] = []
    /// The line of each row that has been written, by its key.
    private var lines: [Int64: Int] = [:]
    private var highestKey: Int64 = 0

    /// Reads CSV.
    package convenience init(_ data: Data, as name: String, into store: BareStore, options: Options) throws {
        try self.init(as: name, into: store, options: options) {
            try CSVTable(TextEncoding.decode(data, as: options.encoding), headings: $0)
        }
    }

    /// Reads a JSON array of objects from a file that allows seeking.
    package convenience init(json file: FileHandle, as name: String, into store: BareStore, options: Options) throws {
        var options = options
        options.decimalMark = options.decimalMark ?? .point
        try self.init(as: name, into: store, options: options) { try JSONTable(file, headings: $0) }
    }

    private init(as name: String, into store: BareStore, options: Options, read: (Headings) throws -> any Table) throws
    {
        self.store = store
        self.options = options
        model = try store.schema.model(called: name)
        let headings = try Headings(of: model, in: store.schema, mappings: options.mappings)
        table = try read(headings)
        try headings.checkMappings(against: table.headings)
        columns = table.columns.compactMap { $0 }
        notes = table.notes
        for (number, (heading, column)) in zip(1..., zip(table.headings, table.columns)) where column == nil {
            guard !options.mappings.contains(where: { $0.heading == heading }) else { continue }
            notes.append(
                "Column \(number), \(heading.excerpt), is no attribute or to-one of \(model.name), and was left out.")
        }
    }

    /// If this throws, nothing has changed.
    package func run(progress: (String) -> Void = { _ in }) throws -> ImportReport {
        try survey()
        var report = ImportReport()
        try store.write(author: ImportWriter.author) {
            let writer = try ImportWriter(store)
            highestKey = max(highestKey, writer.lastKey(in: model.table))
            try table.forEachRow { row in
                guard !skippedLines.contains(row.line) else { return }
                try write(row, with: writer)
                if lines.count % 1_000 == 0 { progress("\(lines.count) rows") }
            }
            try writeLinks(with: writer)
            if let (model, key, problem) = try writer.firstFaultyRow() {
                throw FileProblem(
                    "\(model.name) \(key) \(problem).",
                    line: model.table == self.model.table ? lines[key] : nil)
            }
            defer { report = writer.report }
            return writer.finish()
        }
        if !defaulted.isEmpty {
            notes.append("New rows got the default values of \(defaulted.sorted().joined(separator: ", ")).")
        }
        report.notes = notes + readers.values.flatMap(\.notes).sorted() + linkReaders.values.compactMap(\.note).sorted()
        return report
    }

    private func survey() throws {
        var finder = TotalsFinder()
        // A row with an `_id` is one that a store has had.
        try table.forEachRow { row in
            finder.survey(row, mayBeTotals: row.cells[.key].flatMap(Int64.init) == nil)
        }
        for (line, label) in finder.totals.sorted(by: <) {
            notes.append(
                "Line \(line)\(label.isEmpty ? "" : ", \(label.excerpt),") holds the totals of rows above it, and was left out."
            )
        }
        for (line, text) in finder.remarks.sorted(by: <) {
            notes.append("Line \(line), \(text.excerpt), is a remark below the table, and was left out.")
        }
        skippedLines = Set(finder.totals.keys).union(finder.remarks.keys)
        try table.forEachRow { row in
            guard !skippedLines.contains(row.line) else { return }
            highestKey = max(highestKey, try row.cells[.key].map { try ImportWriter.key($0, in: "_id") } ?? 0)
            let model = try namedModel(in: row) ?? model
            for case (let attribute, let cell?) in cells(in: row, of: store.schema.attributes(of: model)) {
                readers[attribute.column, default: CellReader(attribute, options: options)].survey(cell)
            }
            for case (let relationship, let cell?) in cells(in: row, of: store.schema.relationships(of: model)) {
                try withReader(of: relationship) { $0.survey(cell) }
            }
        }
        // A column's own numbers count first, then the others', then what is usual in such a file.
        let all = Set(readers.values.flatMap(\.neededMarks))
        for (column, reader) in readers {
            let marks = [reader.neededMarks, all, Set([table.usualMark].compactMap { $0 })].first { !$0.isEmpty } ?? []
            readers[column]?.mark = marks.count == 1 ? marks.first : nil
        }
    }

    private func write(_ row: TableRow, with writer: ImportWriter) throws {
        let written = try row.cells[.key].map { try ImportWriter.key($0, in: "_id") }
        let stored = try written.flatMap { try storedModel(of: $0, lastKey: writer.lastKey(in: self.model.table)) }
        let model = try namedModel(in: row) ?? stored ?? self.model
        guard stored == nil || stored == model else {
            throw FileProblem("_model differs from that of the stored row.")
        }
        if stored != nil, !row.spreadsheetCells.isEmpty, let column = row.absentColumns.first {
            throw FileProblem("it ends before its \(column.name). To empty that, give it an empty cell.")
        }
        if written == nil { highestKey += 1 }
        let key = written ?? highestKey
        if let other = lines.updateValue(row.line, forKey: key) {
            throw FileProblem("line \(other) has the same _id.")
        }

        let attributes = store.schema.attributes(of: model)
        let relationships = store.schema.relationships(of: model)
        let names = Set(attributes.map(\.name) + relationships.map(\.name))
        if let stray = row.cells.keys.compactMap(\.property).filter({ !names.contains($0) }).min() {
            throw FileProblem("\(stray) has a value, but a \(model.name) has no such property. Fill in _model.")
        }
        let values = try cells(in: row, of: attributes).map {
            ($0, try value(of: $1, for: $0, in: model, isNew: stored == nil))
        }
        if stored == nil {
            try writer.insert(values + defaults(besides: values, in: model), as: model, key: key)
        } else {
            try writer.update(values, of: model, key: key)
        }
        for (relationship, cell) in cells(in: row, of: relationships) {
            links.append(Link(line: row.line, relationship: relationship, key: key, cell: cell, isNew: stored == nil))
        }
    }

    private func defaults(besides values: ImportWriter.Values, in model: StoredModel) throws -> ImportWriter.Values {
        let rest = store.schema.attributes(of: model).filter { attribute in
            !values.contains { $0.attribute.name == attribute.name }
        }
        let missing = rest.filter { !$0.isOptional && $0.defaultValue == nil }.map(\.name)
        guard missing.isEmpty else {
            throw FileProblem(
                "a new \(model.name) needs \(missing.joined(separator: ", ")), which the file lacks. "
                    + (model.isDescribed
                        ? "Add that, say which column it is with --map, or give it a default value in the app."
                        : Self.undescribedAdvice))
        }
        let defaults = rest.compactMap { attribute in attribute.defaultValue.map { (attribute, $0) } }
        defaulted.formUnion(
            defaults.map {
                $0.0.name
                    + ($0.0.fallback?.isComputed == true ? " (one for all, since only the app can compute it)" : "")
            })
        return defaults
    }

    /// After the rows, so that one may link to a later one. What must go comes first, so that rows can swap partners.
    private func writeLinks(with writer: ImportWriter) throws {
        let targets = try links.map { link in
            try FileProblem.at(line: link.line) {
                try link.cell.map { cell in try withReader(of: link.relationship) { try $0.targets(in: cell) } } ?? []
            }
        }
        for (link, targets) in zip(links, targets) where !link.isNew {
            try writer.release(link.relationship, of: link.key, keeping: targets)
        }
        for (link, targets) in zip(links, targets) {
            try FileProblem.at(line: link.line) {
                for target in targets { try writer.link(link.relationship, of: link.key, to: target) }
            }
        }
    }

    private func withReader<Result>(of relationship: StoredRelationship, _ body: (inout LinkReader) throws -> Result)
        throws -> Result
    {
        let key = [relationship.link.table, relationship.link.source, relationship.link.target]
        var reader =
            try linkReaders.removeValue(forKey: key)
            ?? LinkReader(
                relationship, in: columns.first { $0.property == relationship.name } ?? .key, of: store,
                options: options,
                isExported: columns.contains(.key))
        defer { linkReaders[key] = reader }
        return try body(&reader)
    }

    /// Those of some properties that the row has a cell for, which may be empty.
    private func cells<Property: ExportedProperty>(in row: TableRow, of properties: [Property]) -> [(
        Property, String?
    )] {
        properties.compactMap { property in
            // A spreadsheet leaves off the empty cells at the end of a row.
            columns.first {
                $0.property == property.name && (!row.spreadsheetCells.isEmpty || !row.absentColumns.contains($0))
            }
            .map { (property, row.cells[$0]) }
        }
    }

    private func namedModel(in row: TableRow) throws -> StoredModel? {
        guard let name = row.cells[.model] else { return nil }
        return try ofOwnKind(store.schema.model(called: FormulaGuard.unguarding(name)))
    }

    /// The class of the row that an `_id` is to update. Nil if it is free for a new row.
    private func storedModel(of key: Int64, lastKey: Int64) throws -> StoredModel? {
        guard key <= lastKey else { return nil }
        guard let stored = try store.model(of: key, in: model.table) else {
            throw FileProblem(
                "the _id \(key) is that of no row, and too low for a new one. Empty it to add the row.")
        }
        guard options.updates else {
            throw FileProblem(
                "the store has a row with the _id \(key). Pass --update to change it, or empty the _id to add a row.")
        }
        return try ofOwnKind(stored)
    }

    private func ofOwnKind(_ other: StoredModel) throws -> StoredModel {
        guard store.schema.lineage(of: other).contains(model) else {
            throw FileProblem("the row is a \(other.name), which is no \(model.name).")
        }
        return other
    }

    private func value(of cell: String?, for attribute: StoredAttribute, in model: StoredModel, isNew: Bool) throws
        -> SQLValue
    {
        let value = try readers[attribute.column, default: CellReader(attribute, options: options)].value(
            of: cell, isNew: isNew)
        guard !model.isDescribed, attribute.isRawValue, value != .null,
            try store.connection.integer(
                "SELECT 1 FROM \(name: model.table) WHERE \(name: attribute.column) = \(value)") != 1
        else { return value }
        throw FileProblem(
            "\(attribute.name) is \((cell ?? "").excerpt), which no other row has, so \(attribute.type) may lack it. \(Self.undescribedAdvice)"
        )
    }
}
