import RootstockData
import RootstockSQLite

/// Adds or updates one model's rows from a table, as people save it.
package final class CSVImport {
    /// What is nil is found out from the file.
    package struct Options {
        package var encoding: String?
        package var decimalMark: DecimalMark?
        package var dateOrder: DateOrder?
        package var timeZone = TimeZone.current
        /// Whether a row with the `_id` of a stored one changes that.
        package var updates = false

        package init() {}
    }

    private struct Link {
        let line: Int
        let relationship: StoredRelationship
        let key: Int64
        let target: Int64
    }

    private let store: BareStore
    private let model: StoredModel
    private let options: Options
    private let table: CSVTable
    private let columns: [CSVColumn]
    private var notes: [String] = []
    /// By the attribute's column in the store, since two subclasses may each have one of a name.
    private var readers: [String: CellReader] = [:]
    private var rawValues: [String: RawValues] = [:]
    private var links: [Link] = []
    /// The line of each row that has been written, by its key.
    private var lines: [Int64: Int] = [:]
    private var highestKey: Int64 = 0

    package init(_ data: Data, as name: String, into store: BareStore, options: Options) throws {
        (self.store, self.options) = (store, options)
        model = try store.schema.model(called: name)
        let (text, isAssumed) = try TextEncoding.decode(data, as: options.encoding)
        table = try CSVTable(
            text,
            columns: Array(Set(CSVColumn.all(of: model, in: store.schema) + [.model])).sorted { $0.name < $1.name })
        columns = table.columns.compactMap { $0 }
        if isAssumed { notes.append("The file is not UTF-8, and was read as \(TextEncoding.fallback).") }
        if table.headerLine > 1 {
            notes.append("The header is on line \(table.headerLine). What is above it was left out.")
        }
        for (number, (heading, column)) in zip(1..., zip(table.headings, table.columns)) where column == nil {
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
                try write(row, with: writer)
                if lines.count % 1_000 == 0 { progress("\(lines.count) rows") }
            }
            for link in links {
                try ExchangeProblem.at(line: link.line) {
                    try writer.link(link.relationship, of: link.key, to: link.target)
                }
            }
            if let (model, key, problem) = try writer.firstFaultyRow() {
                throw ExchangeProblem(
                    "\(model.name) \(key) \(problem).",
                    line: model.table == self.model.table ? lines[key] : nil)
            }
            defer { report = writer.report }
            return writer.finish()
        }
        report.notes = notes + rawValues.values.flatMap(\.notes).sorted() + readers.values.flatMap(\.notes).sorted()
        return report
    }

    private func survey() throws {
        try table.forEachRow { row in
            highestKey = max(highestKey, try row.cells[.key].map { try ImportWriter.key($0, in: "_id") } ?? 0)
            for (attribute, cell) in try cells(in: row, of: store.schema.attributes(of: namedModel(in: row) ?? model)) {
                if let cell { readers[attribute.column, default: CellReader(attribute, options: options)].survey(cell) }
            }
        }
        // A column's own numbers count first, then the others'. Where commas separate, nobody writes them for decimals.
        let all = Set(readers.values.flatMap(\.neededMarks))
        let usual: Set<DecimalMark> = table.separator == UInt8(ascii: ",") && table.headings.count > 1 ? [.point] : []
        for (column, reader) in readers {
            let marks = [reader.neededMarks, all, usual].first { !$0.isEmpty } ?? []
            readers[column]?.mark = marks.count == 1 ? marks.first : nil
        }
    }

    private func write(_ row: CSVTable.Row, with writer: ImportWriter) throws {
        let written = try row.cells[.key].map { try ImportWriter.key($0, in: "_id") }
        let stored = try written.flatMap { try storedModel(of: $0, lastKey: writer.lastKey(in: self.model.table)) }
        let model = try namedModel(in: row) ?? stored ?? self.model
        guard stored == nil || stored == model else {
            throw ExchangeProblem("_model differs from that of the stored row.")
        }
        if stored != nil, let column = row.firstAbsentColumn {
            throw ExchangeProblem("it ends before its \(column.name). To empty that, give it an empty cell.")
        }
        if written == nil { highestKey += 1 }
        let key = written ?? highestKey
        if let other = lines.updateValue(row.line, forKey: key) {
            throw ExchangeProblem("line \(other) has the same _id.")
        }

        let attributes = store.schema.attributes(of: model)
        let toOnes = store.schema.relationships(of: model).filter { !$0.isToMany }
        let names = Set(attributes.map(\.name) + toOnes.map(\.name))
        if let stray = row.cells.keys.compactMap(\.property).filter({ !names.contains($0) }).min() {
            throw ExchangeProblem("\(stray) has a value, but a \(model.name) has no such property. Fill in _model.")
        }
        let values = try cells(in: row, of: attributes).map { ($0, try value(of: $1, for: $0)) }
        if stored == nil {
            let missing = attributes.filter { attribute in
                !attribute.isOptional && !values.contains { $0.0 == attribute }
            }
            guard missing.isEmpty else {
                throw ExchangeProblem(
                    "a new \(model.name) needs \(missing.map(\.name).joined(separator: ", ")), which the header lacks. "
                        + "Only the app knows default values.")
            }
            try writer.insert(values, as: model, key: key)
        } else {
            try writer.update(values, of: model, key: key)
        }
        for (relationship, cell) in cells(in: row, of: toOnes) {
            let target = try cell.map { try ImportWriter.key($0, in: relationship.name) }
            if stored != nil { try writer.release(relationship, of: key, keeping: target) }
            if let target { links.append(Link(line: row.line, relationship: relationship, key: key, target: target)) }
        }
    }

    /// Those of some properties that the header has.
    private func cells<Property: ExportedProperty>(in row: CSVTable.Row, of properties: [Property]) -> [(
        Property, String?
    )] {
        properties.compactMap { property in
            columns.first { $0.property == property.name }.map { (property, row.cells[$0]) }
        }
    }

    private func namedModel(in row: CSVTable.Row) throws -> StoredModel? {
        guard let name = row.cells[.model] else { return nil }
        return try ofOwnKind(store.schema.model(called: FormulaGuard.unguarding(name)))
    }

    /// The class of the row that an `_id` is to update. Nil if it is free for a new row.
    private func storedModel(of key: Int64, lastKey: Int64) throws -> StoredModel? {
        guard key <= lastKey else { return nil }
        guard let stored = try store.model(of: key, in: model.table) else {
            throw ExchangeProblem(
                "the _id \(key) is that of no row, and too low for a new one. Empty it to add the row.")
        }
        guard options.updates else {
            throw ExchangeProblem(
                "the store has a row with the _id \(key). Pass --update to change it, or empty the _id to add a row.")
        }
        return try ofOwnKind(stored)
    }

    private func ofOwnKind(_ other: StoredModel) throws -> StoredModel {
        guard store.schema.lineage(of: other).contains(model) else {
            throw ExchangeProblem("the row is a \(other.name), which is no \(model.name).")
        }
        return other
    }

    private func value(of cell: String?, for attribute: StoredAttribute) throws -> SQLValue {
        let value = try readers[attribute.column, default: CellReader(attribute, options: options)].value(of: cell)
        guard attribute.isRawValue, value != .null else { return value }
        if rawValues[attribute.column] == nil {
            rawValues[attribute.column] = try RawValues(of: attribute, in: model.table, on: store.connection)
        }
        try rawValues[attribute.column]?.admit(value, isExported: columns.contains(.key))
        return value
    }
}
