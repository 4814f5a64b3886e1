import RootstockData
import RootstockSQLite

/// Looks for damage in a store without the app's models, by the schema that the store records. It changes nothing.
package struct StoreCheck {
    private let store: BareStore
    var connection: Connection { store.connection }
    var schema: StoredSchema { store.schema }
    var files: ExternalFiles { store.files }

    package init(path: String) throws {
        store = try BareStore(reading: path, toleratesTruncation: true)
        try connection.execute("BEGIN")
    }

    package func findings() throws -> [StoreFinding] {
        let damaged = damage()
        var findings = damaged
        for flaw in Flaw.all(in: schema) {
            do {
                let keys = try flaw.rows(on: connection)
                if !keys.isEmpty { findings.append(flaw.finding(for: keys)) }
            } catch let error as SQLiteError {
                let problem = "cannot be read (\(error.message))"
                let isKnown = (error.isDamage && !damaged.isEmpty) || findings.contains { $0.problem == problem }
                if !isKnown { findings.append(StoreFinding(place: flaw.place, problem: problem)) }
            }
        }
        return findings + missingFiles(unless: store.hasGivenUp).map { $0.flaw.finding(for: $0.keys) }
    }

    /// The files beside the store that no row names. They do no harm, and may belong to another copy of it.
    package func unusedFiles() -> [String] {
        guard let folder = files.folder, let used = try? Set(files.referenced(by: schema, in: connection)) else {
            return []
        }
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        return names.filter { UUID(uuidString: $0) != nil && !used.contains(.text($0)) }.sorted()
    }

    /// What SQLite finds wrong, by table where it can tell.
    private func damage() -> [StoreFinding] {
        func problems(in scope: SQL) -> String? {
            var lines: [String] = []
            do {
                try connection.withStatement("PRAGMA integrity_check\(scope)") { row in
                    while try row.step() { lines += row.text(at: 0).split(separator: "\n").map(String.init) }
                }
            } catch {
                lines.append((error as? SQLiteError)?.message ?? "\(error)")
            }
            return lines.first { $0 != "ok" && !$0.hasPrefix("***") }
        }
        guard let overall = problems(in: "") else { return [] }
        let tables =
            (try? connection.rows("SELECT name FROM sqlite_schema WHERE type = 'table'") { $0.text(at: 0) }) ?? []
        let findings = tables.compactMap { table in
            problems(in: "(\(name: table))").map { StoreFinding(place: table, problem: "is damaged (\($0))") }
        }
        return findings.isEmpty ? [StoreFinding(place: store.path, problem: "is damaged (\(overall))")] : findings
    }

    func missingFiles(
        on other: Connection? = nil, unless isExcused: (SQLValue) -> Bool = { _ in false }
    ) -> [(flaw: Flaw, keys: [Int64])] {
        schema.models.flatMap { model in
            model.attributes.filter(\.isExternal).compactMap { attribute in
                let query: SQL =
                    "SELECT _id, \(name: attribute.column) FROM \(name: model.table) WHERE \(raw: ExternalFiles.holdsName(attribute.column))"
                let rows = (try? (other ?? connection).rows(query) { ($0.integer(at: 0), $0.value(at: 1)) }) ?? []
                let keys = rows.filter { _, name in
                    (try? files.url(for: name)).map { access($0.path, R_OK) != 0 && !isExcused(name) } ?? true
                }.map(\.0)
                let flaw = Flaw(
                    attribute, of: model, "names an external file that is missing", where: "_id IN \(keys: keys)")
                return keys.isEmpty ? nil : (flaw, keys)
            }
        }
    }
}
