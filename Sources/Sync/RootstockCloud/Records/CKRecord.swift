import RootstockSupport
import RootstockWire

/// Access to fields by name.
public protocol CKRecordKeyValueSetting: AnyObject, Sequence<(CKRecord.FieldKey, any CKRecordValueProtocol)> {
    /// The value of a field.
    func object(forKey key: CKRecord.FieldKey) -> (any CKRecordValue)?
    /// Sets a field, or removes it.
    func setObject(_ object: (any CKRecordValue)?, forKey key: CKRecord.FieldKey)
    /// The fields that have a value.
    func allKeys() -> [CKRecord.FieldKey]
    /// The fields that were set or removed since the last fetch or save.
    func changedKeys() -> [CKRecord.FieldKey]
}

extension CKRecordKeyValueSetting {
    /// The fields, with their values.
    public func makeIterator() -> IndexingIterator<[(CKRecord.FieldKey, any CKRecordValueProtocol)]> {
        allKeys().compactMap { key in object(forKey: key).map { (key, $0) } }.makeIterator()
    }

    /// The value of a field.
    public subscript(key: CKRecord.FieldKey) -> (any CKRecordValue)? {
        get { object(forKey: key) }
        set { setObject(newValue, forKey: key) }
    }

    /// The value of a field, if it has this type.
    @_disfavoredOverload
    public subscript<T: CKRecordValueProtocol>(key: CKRecord.FieldKey) -> T? {
        get { object(forKey: key) as? T }
        set { setObject(newValue, forKey: key) }
    }
}

/// A set of named values in a database.
open class CKRecord: NSObject, NSSecureCoding, NSCopying, CKRecordKeyValueSetting, @unchecked Sendable {
    /// Names a record.
    public typealias ID = CKRecordID
    /// A link to a record.
    public typealias Reference = CKReference
    /// The name of a type of record.
    public typealias RecordType = String
    /// The name of a field.
    public typealias FieldKey = String

    /// What deleting its target does to the record that holds a reference.
    public enum ReferenceAction: UInt, Sendable { case none, deleteSelf }

    /// The types of record that the server defines.
    public enum SystemType {
        /// The record of a user.
        public static let userRecord = "Users"
        /// A ``CKShare``.
        public static let share = Share.recordType
    }

    /// The keys of a record's metadata. Queries can use all but `parent` and `share`.
    public enum SystemFieldKey {
        /// A key.
        public static let recordID = "recordID", creationDate = "creationDate", modificationDate = "modificationDate",
            creatorUserRecordID = "creatorUserRecordID", lastModifiedUserRecordID = "lastModifiedUserRecordID",
            parent = "parent", share = "share"
    }

    struct Entry: Codable {
        /// Nil for a field that has been removed.
        var value: _RecordValue?
        var isEncrypted = false
        /// Nil while it is as the server has it. New with each change, so that a save clears only what it sent.
        var change: UUID?
        /// While it has a change, the value that the server was known to have.
        var original: _RecordValue?
    }

    /// A change of parent that the server lacks.
    struct Move: Codable {
        /// The parent that the server was known to have.
        let origin: String?
    }

    struct State: Codable {
        let type: String
        let id: RootstockWire.Reference
        var tag: String?
        var created, modified: Stamp?
        var parent: String?
        var move: Move?
        var entries: [FieldKey: Entry] = [:]
        /// The share whose root this is.
        var share: String?
        /// Set in a share.
        var terms: ShareTerms?

        var record: CKRecord { terms == nil ? CKRecord(self) : CKShare(self) }

        /// The record without the changes that the server lacks.
        var ancestor: Self {
            var ancestor = self
            ancestor.entries = entries.compactMapValues { entry in
                (entry.change == nil ? entry.value : entry.original).map {
                    Entry(value: $0, isEncrypted: entry.isEncrypted)
                }
            }
            if let move = ancestor.move.take() { ancestor.parent = move.origin }
            if let saved = terms?.saved { ancestor.terms?.current = saved }
            return ancestor
        }
    }

    /// True.
    public class var supportsSecureCoding: Bool { true }

    let state: Guarded<State>
    /// The record's type.
    public let recordType: RecordType
    /// The record's identifier.
    public let recordID: ID

    init(_ state: State) { (self.state, recordType, recordID) = (Guarded(state), state.type, ID(state.id)) }

    /// Creates a record, which exists on the server once it is saved.
    public convenience init(recordType: RecordType, recordID: ID = ID()) {
        self.init(State(type: recordType, id: recordID.wire))
    }
    /// Creates a record with a new name in a zone.
    public convenience init(recordType: RecordType, zoneID: CKRecordZone.ID) {
        self.init(recordType: recordType, recordID: ID(zoneID: zoneID))
    }

    /// Reads an archive, of the whole record or of its system fields.
    public required convenience init?(coder: NSCoder) {
        guard let state = coder.decodeJSON(State.self) else { return nil }
        self.init(state)
    }

    /// Archives the record with its fields.
    public func encode(with coder: NSCoder) { coder.encodeJSON(snapshot) }

    /// Archives the record's identity, change tag and metadata, without its fields.
    public func encodeSystemFields(with coder: NSCoder) {
        var bare = snapshot
        bare.entries = [:]
        coder.encodeJSON(bare)
    }

    /// A record that changes independently.
    public func copy(with zone: NSZone? = nil) -> Any { snapshot.record }
    public override func copy() -> Any { copy(with: nil) }

    var snapshot: State { state.current }

    /// Changes with each save. Nil until the first.
    public var recordChangeTag: String? { snapshot.tag }
    /// When the record was first saved.
    public var creationDate: Date? { snapshot.created.map { Date(wireTimestamp: $0.timestamp) } }
    /// When it was last saved.
    public var modificationDate: Date? { snapshot.modified.map { Date(wireTimestamp: $0.timestamp) } }
    /// Who first saved it.
    public var creatorUserRecordID: ID? { snapshot.created.map { ID(recordName: $0.userRecordName) } }
    /// Who last saved it.
    public var lastModifiedUserRecordID: ID? { snapshot.modified.map { ID(recordName: $0.userRecordName) } }

    /// The record above this one, which must exist and cannot be deleted before it.
    public var parent: Reference? {
        get { snapshot.parent.map { Reference(recordID: ID(recordName: $0, zoneID: recordID.zoneID), action: .none) } }
        set {
            state.withValue { state in
                state.move = state.move ?? Move(origin: state.parent)
                state.parent = newValue?.recordID.recordName
            }
        }
    }

    /// The share whose root this record is.
    public var share: Reference? {
        snapshot.share.map { Reference(recordID: ID(recordName: $0, zoneID: recordID.zoneID), action: .none) }
    }

    /// Sets the parent.
    public func setParent(_ parentRecord: CKRecord?) {
        parent = parentRecord.map { Reference(record: $0, action: .none) }
    }

    /// Sets the parent.
    @_disfavoredOverload
    public func setParent(_ parentRecordID: ID?) {
        parent = parentRecordID.map { Reference(recordID: $0, action: .none) }
    }

    /// The fields that are marked as encrypted. They cannot be queried.
    public var encryptedValues: any CKRecordKeyValueSetting { Fields(record: self, isEncrypted: true) }

    private var plainValues: Fields { Fields(record: self, isEncrypted: false) }

    /// The value of a field.
    public func object(forKey key: FieldKey) -> (any CKRecordValue)? { plainValues.object(forKey: key) }
    /// Sets a field, or removes it.
    public func setObject(_ object: (any CKRecordValue)?, forKey key: FieldKey) {
        plainValues.setObject(object, forKey: key)
    }
    /// The fields that have a value.
    public func allKeys() -> [FieldKey] { plainValues.allKeys() }
    /// The fields that were set or removed since the last fetch or save.
    public func changedKeys() -> [FieldKey] { plainValues.changedKeys() }

    /// The value of a field.
    public func value(forKey key: FieldKey) -> Any? { object(forKey: key) }
    /// Sets a field, or removes it. A value that no field can hold makes the next save fail.
    public func setValue(_ value: Any?, forKey key: FieldKey) {
        plainValues.set(value.map(_RecordValue.init(any:)), for: key)
    }
    /// Sets several fields.
    public func setValuesForKeys(_ keyedValues: [FieldKey: Any]) {
        for (key, value) in keyedValues { setValue(value, forKey: key) }
    }

    public override var description: String {
        "\(recordType) \(recordID) {\(map { "\($0): \($1)" }.joined(separator: ", "))}"
    }
}

/// The plain or the encrypted fields of a record.
private final class Fields: CKRecordKeyValueSetting {
    private let record: CKRecord
    private let isEncrypted: Bool

    init(record: CKRecord, isEncrypted: Bool) { (self.record, self.isEncrypted) = (record, isEncrypted) }

    private var entries: [String: CKRecord.Entry] { record.snapshot.entries.filter { $1.isEncrypted == isEncrypted } }

    func object(forKey key: String) -> (any CKRecordValue)? {
        record.snapshot.entries[key].flatMap { $0.isEncrypted == isEncrypted ? $0.value?.object : nil }
    }
    func setObject(_ object: (any CKRecordValue)?, forKey key: String) { set(object?._recordValue, for: key) }
    func set(_ value: _RecordValue?, for key: String) {
        record.state.withValue { state in
            let original = state.entries[key].flatMap { $0.change == nil ? $0.value : $0.original }
            state.entries[key] = CKRecord.Entry(
                value: value, isEncrypted: isEncrypted, change: UUID(), original: original)
        }
    }
    func allKeys() -> [String] { entries.filter { $1.value != nil }.keys.sorted() }
    func changedKeys() -> [String] { entries.filter { $1.change != nil }.keys.sorted() }
}
