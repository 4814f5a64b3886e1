import RootstockWire

/// Where the next page of a query starts. Write it as `CKQueryOperation.Cursor`.
public final class CKQueryCursor: NSObject, NSSecureCoding, NSCopying, @unchecked Sendable {
    let request: QueryRecords

    init(_ request: QueryRecords) { self.request = request }

    /// True.
    public static var supportsSecureCoding: Bool { true }

    /// Reads an archive.
    public convenience init?(coder: NSCoder) {
        guard let wire = coder.decodeJSON(QueryRecords.self) else { return nil }
        self.init(wire)
    }

    /// Writes an archive.
    public func encode(with coder: NSCoder) { coder.encodeJSON(request) }
    /// The cursor itself, which never changes.
    public func copy(with zone: NSZone? = nil) -> Any { self }
}
