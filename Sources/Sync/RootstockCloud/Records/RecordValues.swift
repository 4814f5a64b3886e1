import RootstockWire

/// A field's value as a record keeps it. Not for direct use.
public struct _RecordValue: Sendable, Codable {
    indirect enum Content: Sendable, Codable {
        case plain(Field)
        /// Kept apart, since the protocol has only milliseconds.
        case date(Date)
        case file(URL)
        case list([Content])
        /// Explains why the value cannot be saved.
        case invalid(String)
    }

    let content: Content

    init(_ content: Content) { self.content = content }
    init(_ value: FieldValue) { content = .plain(Field(value)) }

    /// The value in the form that casts to every type it may be read as. On Linux only `NSNumber` does that.
    var object: (any CKRecordValueProtocol)? {
        switch content {
        case .date(let date): return date
        case .file(let url): return CKAsset(fileURL: url)
        case .invalid: return nil
        case .list(let members):
            let objects = members.compactMap { _RecordValue($0).object }
            func typed<Member: CKRecordValueProtocol>(like first: Member) -> any CKRecordValueProtocol {
                objects.compactMap { $0 as? Member }
            }
            guard let first = objects.first else { return [String]() }
            return first is NSNumber && !(first is String) ? objects.compactMap { $0 as? NSNumber } : typed(like: first)
        case .plain(let field):
            switch field.value {
            case .string(let text): return text
            case .int64(let whole): return NSNumber(value: whole)
            case .double(let real): return NSNumber(value: real)
            case .bytes(let data): return data
            case .reference(let reference): return CKReference(reference)
            case .location(let place): return CLLocation(place)
            default: return nil
            }
        }
    }

    /// - Parameter upload: Turns a file into an asset.
    func wire(named name: String, upload: (URL) throws -> Asset) throws -> FieldValue {
        switch content {
        case .plain(let field): return field.value ?? .list(nil, [])
        case .file(let url): return .asset(try upload(url))
        case .invalid(let reason): throw CKError(.invalidArguments, "The value of '\(name)' \(reason).")
        case .date(let date):
            guard let timestamp = date.wireTimestamp else {
                throw CKError(.invalidArguments, "The date in '\(name)' is out of range.")
            }
            return .timestamp(timestamp)
        case .list(let contents):
            let members = try contents.map { try _RecordValue($0).wire(named: name, upload: upload) }
            guard !members.contains(where: \.isList) else {
                throw CKError(.invalidArguments, "'\(name)' is a list of lists, which a field cannot hold.")
            }
            return .list(members.first?.kind, members)
        }
    }

    var files: [URL] {
        switch content {
        case .file(let url): [url]
        case .list(let members): members.flatMap { _RecordValue($0).files }
        default: []
        }
    }
}

/// A type that a field of a record can hold.
public protocol CKRecordValueProtocol {
    /// The value as a record keeps it. Not for direct use.
    var _recordValue: _RecordValue { get }
}

/// A value that a field of a record can hold.
public typealias CKRecordValue = CKRecordValueProtocol

extension CKRecordValueProtocol where Self: BinaryInteger {
    /// A 64-bit integer.
    public var _recordValue: _RecordValue {
        Int64(exactly: self).map { _RecordValue(.int64($0)) }
            ?? _RecordValue(.invalid("does not fit in 64 bits with a sign"))
    }
}

extension CKRecordValueProtocol where Self: BinaryFloatingPoint {
    /// A `Double`.
    public var _recordValue: _RecordValue {
        isFinite ? _RecordValue(.double(Double(self))) : _RecordValue(.invalid("is not a finite number"))
    }
}

extension Int: CKRecordValueProtocol {}
extension Int8: CKRecordValueProtocol {}
extension Int16: CKRecordValueProtocol {}
extension Int32: CKRecordValueProtocol {}
extension Int64: CKRecordValueProtocol {}
extension UInt: CKRecordValueProtocol {}
extension UInt8: CKRecordValueProtocol {}
extension UInt16: CKRecordValueProtocol {}
extension UInt32: CKRecordValueProtocol {}
extension UInt64: CKRecordValueProtocol {}
extension Double: CKRecordValueProtocol {}
extension Float: CKRecordValueProtocol {}

extension Bool: CKRecordValueProtocol {
    /// 0 or 1.
    public var _recordValue: _RecordValue { _RecordValue(.int64(self ? 1 : 0)) }
}

extension String: CKRecordValueProtocol {
    /// A string.
    public var _recordValue: _RecordValue { _RecordValue(.string(self)) }
}

extension Date: CKRecordValueProtocol {
    /// A timestamp.
    public var _recordValue: _RecordValue { _RecordValue(.date(self)) }
}

extension Data: CKRecordValueProtocol {
    /// Bytes.
    public var _recordValue: _RecordValue { _RecordValue(.bytes(self)) }
}

extension Array: CKRecordValueProtocol where Element: CKRecordValueProtocol {
    /// A list.
    public var _recordValue: _RecordValue { _RecordValue(.list(map(\._recordValue.content))) }
}

extension NSNumber: CKRecordValueProtocol {
    /// An integer or a `Double`.
    public var _recordValue: _RecordValue {
        ["f", "d"].contains(String(cString: objCType)) ? doubleValue._recordValue : int64Value._recordValue
    }
}

extension NSString: CKRecordValueProtocol {
    /// A string.
    public var _recordValue: _RecordValue { description._recordValue }
}

extension NSDate: CKRecordValueProtocol {
    /// A timestamp.
    public var _recordValue: _RecordValue {
        Date(timeIntervalSinceReferenceDate: timeIntervalSinceReferenceDate)._recordValue
    }
}

extension NSData: CKRecordValueProtocol {
    /// Bytes.
    public var _recordValue: _RecordValue { Data(referencing: self)._recordValue }
}

extension NSArray: CKRecordValueProtocol {
    /// A list.
    public var _recordValue: _RecordValue { _RecordValue(.list(map { _RecordValue(any: $0).content })) }
}

extension _RecordValue {
    init(any value: Any) {
        switch value {
        case let value as any CKRecordValueProtocol: self = value._recordValue
        case let id as CKRecordID: self.init(.reference(id.wire))
        case let record as CKRecord: self.init(any: record.recordID)
        case let members as any Collection: self.init(.list(members.map { _RecordValue(any: $0).content }))
        default: self.init(.invalid("is a \(type(of: value)), which a field cannot hold"))
        }
    }
}

/// A link to a record of the same zone. Write it as `CKRecord.Reference`.
public final class CKReference: NSObject, NSSecureCoding, NSCopying, CKRecordValueProtocol, @unchecked Sendable {
    /// The target.
    public let recordID: CKRecord.ID
    /// What deleting the target does to the record that holds the reference.
    public let action: CKRecord.ReferenceAction

    /// Creates a reference.
    public init(recordID: CKRecord.ID, action: CKRecord.ReferenceAction) {
        (self.recordID, self.action) = (recordID, action)
    }
    /// Creates a reference.
    public convenience init(record: CKRecord, action: CKRecord.ReferenceAction) {
        self.init(recordID: record.recordID, action: action)
    }

    convenience init(_ wire: Reference) {
        self.init(recordID: CKRecordID(wire), action: wire.action == .deleteSelf ? .deleteSelf : .none)
    }

    private var wire: Reference {
        Reference(
            recordName: recordID.recordName, action: action == .deleteSelf ? .deleteSelf : .unchecked,
            zoneID: recordID.zoneID.wire)
    }

    /// A reference.
    public var _recordValue: _RecordValue { _RecordValue(.reference(wire)) }

    /// True.
    public static var supportsSecureCoding: Bool { true }

    /// Reads an archive.
    public convenience init?(coder: NSCoder) {
        guard let wire = coder.decodeJSON(Reference.self) else { return nil }
        self.init(wire)
    }

    /// Writes an archive.
    public func encode(with coder: NSCoder) { coder.encodeJSON(wire) }
    /// The reference itself, which never changes.
    public func copy(with zone: NSZone? = nil) -> Any { self }

    public override func isEqual(_ other: Any?) -> Bool {
        (other as? CKReference).map { $0.recordID == recordID && $0.action == action } == true
    }
    public override var hash: Int { recordID.hash }
}

/// A file that belongs to a record.
public final class CKAsset: NSObject, CKRecordValueProtocol, @unchecked Sendable {
    /// The file. That of a fetched asset is in the caches folder.
    public let fileURL: URL?

    /// Creates an asset, whose file is read when its record is saved.
    public init(fileURL: URL) { self.fileURL = fileURL }

    /// An asset.
    public var _recordValue: _RecordValue { _RecordValue(fileURL.map { .file($0) } ?? .invalid("has no file")) }
}
