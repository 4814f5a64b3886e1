import CloudKit
import RootstockSupport

/// A small app on a sync engine, which remembers what it was told.
final class NotesApp: CKSyncEngineDelegate {
    typealias Hook = @Sendable (CKSyncEngine.Event, CKSyncEngine) async -> Void

    static let zone = CKRecordZone.ID(zoneName: "Notes")

    /// What the app would have on disk.
    struct Disk {
        var notes: [CKRecord.ID: CKRecord] = [:]
        var state: Data?
    }

    private let disk: Guarded<Disk>
    private let log = Guarded<[CKSyncEngine.Event]>([])
    private let hook = Guarded<Hook?>(nil)

    init(disk: Disk = Disk()) { self.disk = Guarded(disk) }

    static func id(_ name: String, in zone: CKRecordZone.ID = zone) -> CKRecord.ID {
        CKRecord.ID(recordName: name, zoneID: zone)
    }

    var stored: Disk { disk.withValue { $0 } }
    var texts: [String] { stored.notes.values.compactMap { $0["text"] as? String }.sorted() }
    var events: [CKSyncEngine.Event] { log.withValue { $0 } }
    var accountChanges: [CKSyncEngine.Event.AccountChange.ChangeType] {
        events.compactMap { if case .accountChange(let event) = $0 { event.changeType } else { nil } }
    }
    var failures: [CKError] {
        events.flatMap { event -> [CKError] in
            if case .sentRecordZoneChanges(let sent) = event { sent.failedRecordSaves.map(\.error) } else { [] }
        }
    }

    /// The names of the events since the last call, but for those about the state and the account.
    func takeEvents() -> [String] {
        log.withValue { exchange(&$0, with: []) }.map(\.description).filter {
            !["stateUpdate", "accountChange"].contains($0)
        }
    }

    /// Sets what runs before each event is handled.
    func onEvent(_ body: @escaping Hook) { hook.withValue { $0 = body } }

    func start(on database: CKDatabase, automatically: Bool = false) throws -> CKSyncEngine {
        let state = try stored.state.map { try JSONDecoder().decode(CKSyncEngine.State.Serialization.self, from: $0) }
        var configuration = CKSyncEngine.Configuration(database: database, stateSerialization: state, delegate: self)
        configuration.automaticallySync = automatically
        return CKSyncEngine(configuration)
    }

    func write(_ text: String, named name: String? = nil, in zone: CKRecordZone.ID = zone, with engine: CKSyncEngine) {
        let id = Self.id(name ?? text, in: zone)
        disk.withValue { disk in
            let note = disk.notes[id] ?? CKRecord(recordType: "Note", recordID: id)
            note["text"] = text
            disk.notes[id] = note
        }
        engine.state.add(pendingRecordZoneChanges: [.saveRecord(id)])
    }

    func handleEvent(_ event: CKSyncEngine.Event, syncEngine: CKSyncEngine) async {
        await hook.withValue { $0 }?(event, syncEngine)
        disk.withValue { disk in
            switch event {
            case .stateUpdate(let update): disk.state = try? JSONEncoder().encode(update.stateSerialization)
            case .fetchedRecordZoneChanges(let changes):
                for change in changes.modifications { disk.notes[change.record.recordID] = change.record }
                for deletion in changes.deletions { disk.notes[deletion.recordID] = nil }
            case .fetchedDatabaseChanges(let changes):
                disk.notes = disk.notes.filter { !changes.deletions.map(\.zoneID).contains($0.key.zoneID) }
            default: break
            }
        }
        log.withValue { $0.append(event) }
    }

    func nextRecordZoneChangeBatch(_ context: CKSyncEngine.SendChangesContext, syncEngine: CKSyncEngine) async
        -> CKSyncEngine.RecordZoneChangeBatch?
    {
        let changes = syncEngine.state.pendingRecordZoneChanges.filter { context.options.scope.contains($0) }
        return await CKSyncEngine.RecordZoneChangeBatch(pendingChanges: changes) { self.stored.notes[$0] }
    }
}
