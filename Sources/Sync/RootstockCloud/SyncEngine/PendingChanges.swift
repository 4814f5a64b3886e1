extension CKSyncEngine {
    /// A change to a record that is yet to be sent.
    public enum PendingRecordZoneChange: Hashable, Sendable {
        case saveRecord(CKRecord.ID)
        case deleteRecord(CKRecord.ID)
    }

    /// A change to a zone that is yet to be sent.
    public enum PendingDatabaseChange: Hashable, Sendable {
        case saveZone(CKRecordZone)
        case deleteZone(CKRecordZone.ID)
    }

    /// A zone's identifier, as the state keeps it.
    struct ZoneKey: Hashable, Codable {
        let name: String
        let owner: String

        init(_ id: CKRecordZone.ID) {
            name = id.zoneName
            owner = id.ownerName
        }

        var id: CKRecordZone.ID { CKRecordZone.ID(zoneName: name, ownerName: owner) }
    }

    struct RecordKey: Hashable, Codable {
        let name: String
        let zone: ZoneKey

        init(_ id: CKRecord.ID) {
            name = id.recordName
            zone = ZoneKey(id.zoneID)
        }
    }
}

/// The saving or the deleting of one thing.
protocol PendingChange: Sendable {
    associatedtype Key: Hashable, Codable, Sendable

    var key: Key { get }
    var isSave: Bool { get }

    init(key: Key, isSave: Bool)
}

extension CKSyncEngine.PendingRecordZoneChange: PendingChange {
    var recordID: CKRecord.ID {
        switch self {
        case .saveRecord(let id), .deleteRecord(let id): id
        }
    }
    var key: CKSyncEngine.RecordKey { .init(recordID) }
    var isSave: Bool { if case .saveRecord = self { true } else { false } }

    init(key: CKSyncEngine.RecordKey, isSave: Bool) {
        let id = CKRecord.ID(recordName: key.name, zoneID: key.zone.id)
        self = isSave ? .saveRecord(id) : .deleteRecord(id)
    }
}

extension CKSyncEngine.PendingDatabaseChange: PendingChange {
    var zoneID: CKRecordZone.ID {
        switch self {
        case .saveZone(let zone): zone.zoneID
        case .deleteZone(let id): id
        }
    }
    var key: CKSyncEngine.ZoneKey { .init(zoneID) }
    var isSave: Bool { if case .saveZone = self { true } else { false } }

    init(key: CKSyncEngine.ZoneKey, isSave: Bool) {
        self = isSave ? .saveZone(CKRecordZone(zoneID: key.id)) : .deleteZone(key.id)
    }
}

/// The latest change to each thing, in order.
struct PendingChanges<Change: PendingChange>: Equatable, Codable, Sendable {
    private struct Entry: Equatable, Codable {
        let isSave: Bool
        /// The mark at which it was first added, and that at which it was last.
        let place, added: Int
    }

    private var entries: [Change.Key: Entry] = [:]
    /// Counts additions. A change that is added again while it is being sent has a later mark, and so stays pending.
    private(set) var mark = 0

    var isEmpty: Bool { entries.isEmpty }
    var all: [Change] { entries.sorted { $0.value.place < $1.value.place }.map { Change(key: $0, isSave: $1.isSave) } }

    mutating func add(_ changes: [Change]) {
        for change in changes {
            mark += 1
            let same = entries[change.key].flatMap { $0.isSave == change.isSave ? $0 : nil }
            entries[change.key] = Entry(isSave: change.isSave, place: same?.place ?? mark, added: mark)
        }
    }

    mutating func remove(_ changes: [Change], addedBy limit: Int = .max) {
        for change in changes {
            guard let entry = entries[change.key], entry.isSave == change.isSave, entry.added <= limit else { continue }
            entries[change.key] = nil
        }
    }
}
