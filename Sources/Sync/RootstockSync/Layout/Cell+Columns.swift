import RootstockData
import RootstockSQLite
import RootstockWire

/// Between the columns of SQLite and the types of the protocol.
extension Cell {
    init(_ value: SQLValue, as encoding: ColumnEncoding, isEncrypted: Bool) {
        self.init(content: Content(value, as: encoding), isEncrypted: isEncrypted)
        if large == nil, column(as: encoding).map(Fingerprint.of(column:)) != Fingerprint.of(column: value) {
            exact = value
        }
    }

    /// Nil if the value is of another type, or is large and its bytes are not at hand.
    func column(as encoding: ColumnEncoding) -> SQLValue? {
        if let exact { return exact }
        switch (content, encoding) {
        case (.nothing, _): return .null
        case (.inline(.int64(let integer)), .bool): return .integer(integer == 0 ? 0 : 1)
        case (.inline(.int64(let integer)), .integer): return .integer(integer)
        case (.inline(.int64(let integer)), .real): return .real(Double(integer))
        case (.inline(.double(let real)), .real): return .real(real)
        case (.inline(.double(let real)), .decimal): return Decimal(string: "\(real)").map { .text("\($0)") }
        case (.inline(.timestamp(let time)), .date):
            return .real(Date(wireTimestamp: time).timeIntervalSinceReferenceDate)
        case (.inline(.string(let text)), .uuid):
            return UUID(uuidString: text).map { .blob(withUnsafeBytes(of: $0.uuid, Array.init)) }
        case (.inline(.string(let text)), .text), (.inline(.string(let text)), .url): return .text(text)
        case (_, .text), (_, .url), (_, .json):
            return bytes.flatMap { String(validating: $0, as: UTF8.self) }.map(SQLValue.text)
        case (_, .data), (_, .transformed): return bytes.map { .blob([UInt8]($0)) }
        default: return nil
        }
    }
}

extension Cell.Content {
    /// The nearest value that the protocol has.
    fileprivate init(_ value: SQLValue, as encoding: ColumnEncoding) {
        switch (value, encoding) {
        case (.integer(let integer), .bool), (.integer(let integer), .integer): self = .inline(.int64(integer))
        case (.real(let real), .real) where real.isFinite: self = .inline(.double(real))
        case (.real(let seconds), .date):
            self =
                Date(timeIntervalSinceReferenceDate: seconds).wireTimestamp.map { .inline(.timestamp($0)) } ?? .nothing
        case (.text(let text), .decimal):
            self = Double(text).flatMap { $0.isFinite ? .inline(.double($0)) : nil } ?? .nothing
        case (.blob(let bytes), .uuid) where bytes.count == 16:
            self = .inline(.string(UUID(uuid: bytes.withUnsafeBytes { $0.loadUnaligned(as: uuid_t.self) }).uuidString))
        case (.text(let text), .text), (.text(let text), .url):
            self = text.utf8.count > Self.inlineLimit ? Self(bytes: Data(text.utf8)) : .inline(.string(text))
        case (.blob(let bytes), .text) where bytes.count <= Self.inlineLimit:
            self = .inline(.string(String(decoding: bytes, as: UTF8.self)))
        case (_, .text), (_, .data), (_, .json), (_, .transformed):
            self = value.bytes.map { Self(bytes: Data($0)) } ?? .nothing
        default: self = .nothing
        }
    }
}

/// A model's place in an ordered array.
///
/// A save numbers the members of an array with whole numbers, so two devices that append at once choose the same one.
/// Sync adds a fraction that comes from the record's name, which gives all devices one order.
enum Position {
    /// - Parameter key: Orders the rows that have no position, as the store does.
    static func placed(_ value: SQLValue, name: String, key: Int64) -> Double {
        let fraction = (Double(Fingerprint.of(name) % (1 << 20)) + 0.5) / Double(1 << 20)
        switch value {
        case .real(let placed) where placed.isFinite: return placed
        case .integer(let whole): return Double(whole) + fraction
        default: return Double(key) - Double(1 << 31) + fraction
        }
    }
}
