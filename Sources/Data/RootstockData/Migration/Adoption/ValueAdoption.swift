import RootstockSQLite

/// Fits imported values to the type that the app has declared, which Apple's stores do not tell.
struct ValueAdoption {
    /// The members of structs that the app's type has ignored so far.
    private(set) var unreadMembers: Set<String> = []
    private let guess: ColumnEncoding
    private let property: AttributeProperty

    init(from guess: ColumnEncoding, to property: AttributeProperty) {
        self.guess = guess
        self.property = property
    }

    /// The column that the app itself would write for a value. It throws if no reading of the value fits the type.
    mutating func adopt(_ value: SQLValue) throws -> SQLValue {
        let encoding = property.access.encoding ?? .json
        guard encoding != .json else { return try adoptAsJSON(value) }
        let families: [Set<ColumnEncoding>] = [[.data, .transformed], [.text, .url], [.integer, .real, .bool]]
        guard encoding == guess || families.contains(where: { $0.isSuperset(of: [encoding, guess]) }) else {
            throw CodingProblem(description: "it is stored as \(guess.rawValue), and not as \(encoding.rawValue)")
        }
        // A transformer may not be registered yet.
        if encoding != .transformed { _ = try property.access.decode(value) }
        return value
    }

    private mutating func adoptAsJSON(_ value: SQLValue) throws -> SQLValue {
        var failure: (any Error)?
        for json in readings(of: value) {
            do {
                let written = try property.access.encode(property.access.decode(.text(json))) ?? .text(json)
                guard written != .text(json) else { return written }
                let unread = Self.members(in: .text(json)).subtracting(Self.members(in: written))
                unreadMembers.formUnion(unread)
                return unread.isEmpty ? written : .text(json)
            } catch {
                failure = failure ?? error
            }
        }
        throw failure ?? CodingProblem(description: "it is not JSON, nor an archive of Foundation's own classes")
    }

    /// The JSON that a value may stand for, likeliest first.
    private func readings(of value: SQLValue) -> [String] {
        guard [.json, .data, .transformed].contains(guess) else {
            let json = JSONText.value(value, encoding: guess)
            let asCase = String(column: value).map { JSONText.object([($0, "{}")]) }
            return [json, JSONText.object([("rawValue", json)]), asCase].compactMap { $0 }
        }
        guard let json = guess == .json ? String(column: value) : value.bytes.flatMap(JSONText.unwrapping) else {
            return []
        }
        guard Self.hasDataField(property.valueType), let object = Self.object(in: .text(json)) else { return [json] }
        let restored = try? JSONSerialization.data(
            withJSONObject: Self.restoringData(in: object, of: property.valueType), options: .fragmentsAllowed)
        return [json] + (restored.map { [String(decoding: $0, as: UTF8.self)] } ?? [])
    }

    private static func hasDataField(_ type: Any.Type) -> Bool {
        StoredField.all(of: type).contains { $0.type == Data.self || $0.type == Data?.self || hasDataField($0.type) }
    }

    /// The import takes a struct's data for a collection if it happens to be JSON. This makes it data again.
    private static func restoringData(in object: Any, of type: Any.Type) -> Any {
        if type == Data.self || type == Data?.self, object is [Any] || object is [String: Any] {
            return (try? JSONSerialization.data(withJSONObject: object, options: .sortedKeys))?.base64EncodedString()
                ?? object
        }
        guard var members = object as? [String: Any] else { return object }
        for field in StoredField.all(of: type) {
            members[field.name] = members[field.name].map { restoringData(in: $0, of: field.type) }
        }
        return members
    }

    private static func object(in json: SQLValue) -> Any? {
        Data(column: json).flatMap { try? JSONSerialization.jsonObject(with: $0, options: .fragmentsAllowed) }
    }

    /// The names of all the members that have a value, at any depth.
    private static func members(in json: SQLValue) -> Set<String> {
        var names: Set<String> = []
        var waiting = object(in: json).map { [$0] } ?? []
        while let object = waiting.popLast() {
            waiting += object as? [Any] ?? []
            for (name, value) in object as? [String: Any] ?? [:] where !(value is NSNull) {
                names.insert(name)
                waiting.append(value)
            }
        }
        return names
    }
}
