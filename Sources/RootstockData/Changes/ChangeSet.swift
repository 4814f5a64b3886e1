import RootstockSQLite

/// What one or more commits to a store changed. Contexts, live queries and the history all feed from it.
struct ChangeSet {
    unowned let store: Store
    var changes: [Change] = []
    /// Whether anything may have changed, as after raw SQL.
    var isTotal = false
    /// Whether the commit removes the whole history, its own transaction included.
    var clearsHistory = false
    /// Whether the store's own mirror in this process made the commit.
    var isFromMirror = false

    var isEmpty: Bool { changes.isEmpty && !isTotal }
}

/// One kind of change to some rows of one class.
struct Change {
    enum Kind: String, Codable { case insert, update, delete }

    let entity: EntityLayout
    let kind: Kind
    var keys: [Int64]
    /// The properties that an update changed.
    var properties: [Property] = []
    /// For a delete, the preserved columns of each key, by property name. Empty if the class preserves none.
    var tombstones: [[String: SQLValue]] = []
}

extension [Change] {
    /// Adds rows, to the last change if it is alike.
    mutating func add(_ kind: Change.Kind, _ keys: [Int64], of entity: EntityLayout, properties: [Property] = []) {
        guard let first = keys.first else { return }
        add(kind, first, of: entity, properties: properties)
        self[count - 1].keys += keys.dropFirst()
    }

    /// Adds one row, to the last change if it is alike.
    mutating func add(_ kind: Change.Kind, _ key: Int64, of entity: EntityLayout, properties: [Property] = []) {
        if let last = indices.last, self[last].entity === entity, self[last].kind == kind,
            self[last].properties == properties
        {
            self[last].keys.append(key)
        } else {
            append(Change(entity: entity, kind: kind, keys: [key], properties: properties))
        }
    }
}

/// A change as the `changes` column of `_rootstock_history` lists it. Its JSON is part of the file format.
struct StoredChange: Codable {
    struct Value: Codable {
        var integer: Int64?
        /// As text, because JSON has no infinity.
        var real: String?
        var text: String?
        var blob: Data?
    }

    let model: String
    let kind: Change.Kind
    /// Runs of consecutive keys, each as its first and last, so that a bulk insert takes a few bytes.
    var keys: [[Int64]] = []
    var properties: [String]?
    var tombstones: [[String: Value]]?
}

extension ChangeSet {
    /// The value of the history's `changes` column, which is NULL for a total change.
    func encoded() throws -> SQLValue {
        guard !isTotal else { return .null }
        let stored = try changes.map { change in
            try change.plainJSON ?? String(decoding: JSONEncoder().encode(StoredChange(change)), as: UTF8.self)
        }
        return .text("[\(stored.joined(separator: ","))]")
    }

    /// Reads the history's `changes` column, leaving out models and properties that the schema no longer has.
    init(decoding column: SQLValue, in store: Store) {
        self.init(store: store)
        guard let json = Data(column: column), let stored = try? JSONDecoder().decode([StoredChange].self, from: json)
        else {
            isTotal = true
            return
        }
        changes = stored.compactMap { change in
            guard let entity = store.entity(named: change.model) else { return nil }
            return Change(
                entity: entity, kind: change.kind,
                keys: change.keys.flatMap { stride(from: $0.first ?? 1, through: $0.last ?? 0, by: 1) },
                properties: change.properties?.compactMap(entity.type.property(named:)) ?? [],
                tombstones: change.tombstones?.map { $0.mapValues(\.column) } ?? [])
        }
    }
}

extension Change {
    /// The JSON of `StoredChange`, unless something needs escaping. `JSONEncoder` would be a fifth of a small save.
    fileprivate var plainJSON: String? {
        func isPlain(_ name: String) -> Bool {
            name.utf8.allSatisfy { $0 >= 0x20 && $0 != UInt8(ascii: "\"") && $0 != UInt8(ascii: "\\") }
        }
        guard tombstones.isEmpty, isPlain(entity.type.name), properties.allSatisfy({ isPlain($0.name) }) else {
            return nil
        }
        var json = ""
        json.reserveCapacity(128)
        for part in [#"{"model":""#, entity.type.name, #"","kind":""#, kind.rawValue, #"","keys":["#] { json += part }
        json += keys.runs.map { "[" + String($0.lowerBound) + "," + String($0.upperBound) + "]" }.joined(separator: ",")
        if kind == .update {
            json += #"],"properties":["#
            json += properties.map { "\"" + $0.name + "\"" }.joined(separator: ",")
        }
        json += "]}"
        return json
    }
}

extension StoredChange {
    init(_ change: Change) {
        self.init(model: change.entity.type.name, kind: change.kind)
        keys = change.keys.runs.map { [$0.lowerBound, $0.upperBound] }
        properties = change.kind == .update ? change.properties.map(\.name) : nil
        tombstones = change.tombstones.isEmpty ? nil : change.tombstones.map { $0.mapValues(Value.init) }
    }
}

extension StoredChange.Value {
    init(_ column: SQLValue) {
        switch column {
        case .null: self.init()
        case .integer(let integer): self.init(integer: integer)
        case .real(let real): self.init(real: String(real))
        case .text(let text): self.init(text: text)
        case .blob(let bytes): self.init(blob: Data(bytes))
        }
    }

    var column: SQLValue {
        integer.map(SQLValue.integer) ?? real.flatMap(Double.init).map(SQLValue.real) ?? text.map(SQLValue.text)
            ?? blob?.column ?? .null
    }
}
