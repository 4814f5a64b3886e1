import RootstockServer

/// A field's value as an administrator reads and types it.
extension FieldValue {
    private static let dateStyle = Date.ISO8601FormatStyle(includingFractionalSeconds: true)

    var text: String {
        switch self {
        case .string(let text): text
        case .int64(let whole): String(whole)
        case .double(let real): String(real)
        case .timestamp(let milliseconds): Date(wireTimestamp: milliseconds).formatted(Self.dateStyle)
        case .bytes(let data): data.base64EncodedString()
        case .reference(let reference): reference.recordName
        case .asset(let asset): "A file of \((asset.size ?? 0).formatted()) bytes"
        case .location(let place): "\(place.latitude), \(place.longitude)"
        case .list(_, let members): members.map(\.text).joined(separator: "\n")
        }
    }

    /// - Parameter old: What it replaces, whose reference action it keeps.
    init(text: String, as type: FieldType, named name: String, replacing old: FieldValue? = nil) throws {
        guard type.isList else {
            self = try Self.member(text, type.kind, name, old)
            return
        }
        self = .list(
            type.kind,
            try text.split(whereSeparator: \.isNewline).map {
                try Self.member(String($0), type.kind, name, old?.members.first)
            })
    }

    private static func member(_ text: String, _ kind: ValueKind, _ name: String, _ old: FieldValue?) throws
        -> FieldValue
    {
        let trimmed = text.trimmingCharacters(in: .whitespacesAndNewlines)
        let numbers = trimmed.split(separator: ",", omittingEmptySubsequences: false).map {
            Double($0.trimmingCharacters(in: .whitespaces)) ?? .nan
        }
        var value: FieldValue?
        switch kind {
        case .string: value = .string(text)
        case .int64: value = Int64(trimmed).map(FieldValue.int64)
        case .double: if numbers.count == 1, numbers[0].isFinite { value = .double(numbers[0]) }
        case .timestamp:
            value = ((try? dateStyle.parse(trimmed)) ?? (try? Date(trimmed, strategy: .iso8601)))?.wireTimestamp.map(
                FieldValue.timestamp)
        case .bytes: value = Data(base64Encoded: trimmed).map(FieldValue.bytes)
        case .reference:
            value = .reference(
                Reference(
                    recordName: trimmed,
                    action: old.flatMap { if case .reference(let reference) = $0 { reference.action } else { nil } }))
        case .location:
            if numbers.count == 2, numbers.allSatisfy(\.isFinite) {
                value = .location(Location(latitude: numbers[0], longitude: numbers[1]))
            }
        case .asset: break
        }
        guard let value else {
            throw Failure(.badRequest, "\(name) takes \(kind.hint), and \"\(text.prefix(100))\" is not that.")
        }
        return value
    }
}

extension ValueKind {
    var hint: String {
        switch self {
        case .string: "text"
        case .int64: "a whole number"
        case .double: "a number"
        case .timestamp: "a time like 2026-03-01T09:30:00Z"
        case .bytes: "Base64"
        case .reference: "a record name"
        case .asset: "a file that an app uploads"
        case .location: "latitude, longitude"
        }
    }
}

extension RecordType {
    var ownFieldNames: [String] { fields.keys.filter { SystemField(rawValue: $0) == nil }.sorted() }
    var allFieldNames: [String] { ownFieldNames + SystemField.allCases.map(\.rawValue) }
}

/// How a field is called on a page.
func title(ofField name: String) -> String { SystemField(rawValue: name).map { "\($0)" } ?? name }
