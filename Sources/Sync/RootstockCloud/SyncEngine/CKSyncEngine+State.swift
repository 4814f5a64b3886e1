import RootstockSupport

extension CKSyncEngine {
    /// What an engine has yet to send, and how far it has fetched. Any thread may use it.
    public final class State: Sendable {
        /// The state in a form to store, together with the data that was fetched before it.
        public struct Serialization: Codable, Sendable {
            let contents: Contents
        }

        enum Account: Equatable, Codable {
            case unknown, signedOut
            case user(String)

            var user: CKRecord.ID? { if case .user(let name) = self { CKRecord.ID(recordName: name) } else { nil } }
        }

        struct Contents: Equatable, Codable {
            var account = Account.unknown
            var recordChanges = PendingChanges<PendingRecordZoneChange>()
            var zoneChanges = PendingChanges<PendingDatabaseChange>()
            var hasUntrackedChanges = false
            var databaseToken: String?
            var zoneTokens: [ZoneKey: String] = [:]
            var unfetchedZones: Set<ZoneKey> = []
            /// The changed records that could not be fetched, because the server lacks an asset of theirs.
            var unfetchedRecords: Set<RecordKey>?
            /// Whether the app may have records of a zone for which there is no token.
            var hasLostTokens: Bool?

            var hasChangesToSend: Bool { hasUntrackedChanges || !recordChanges.isEmpty || !zoneChanges.isEmpty }

            mutating func forget(_ zone: CKRecordZone.ID) {
                zoneTokens[ZoneKey(zone)] = nil
                unfetchedZones.remove(ZoneKey(zone))
                unfetchedRecords = unfetchedRecords?.filter { $0.zone != ZoneKey(zone) }
            }

            mutating func forgetTokens() {
                databaseToken = nil
                zoneTokens = [:]
                unfetchedZones = []
                unfetchedRecords = nil
                hasLostTokens = true
            }
        }

        private let contents: Guarded<Contents>
        private let published: Guarded<Contents>
        private let observer = Guarded<(@Sendable (Bool) -> Void)?>(nil)

        init(_ serialization: Serialization?) {
            contents = Guarded(serialization?.contents ?? Contents())
            published = Guarded(serialization?.contents ?? Contents())
        }

        /// The changes to records that are yet to be sent, oldest first.
        public var pendingRecordZoneChanges: [PendingRecordZoneChange] { read { $0.recordChanges }.all }
        /// The changes to zones that are yet to be sent, oldest first.
        public var pendingDatabaseChanges: [PendingDatabaseChange] { read { $0.zoneChanges }.all }

        /// Whether the app has changes that it tracks itself. Setting it makes the engine ask for batches.
        public var hasPendingUntrackedChanges: Bool {
            get { read { $0.hasUntrackedChanges } }
            set { change(bringsWork: newValue) { $0.hasUntrackedChanges = newValue } }
        }

        /// The zones that are known to have changed, and are yet to be fetched.
        public var zoneIDsWithUnfetchedServerChanges: [CKRecordZone.ID] {
            read { $0.unfetchedZones }.sorted { ($0.name, $0.owner) < ($1.name, $1.owner) }.map(\.id)
        }

        /// Queues changes. Each replaces a pending one to the same record.
        public func add(pendingRecordZoneChanges changes: [PendingRecordZoneChange]) {
            if !changes.isEmpty { change { $0.recordChanges.add(changes) } }
        }

        /// Queues changes. Each replaces a pending one to the same zone.
        public func add(pendingDatabaseChanges changes: [PendingDatabaseChange]) {
            if !changes.isEmpty { change { $0.zoneChanges.add(changes) } }
        }

        /// Withdraws changes.
        public func remove(pendingRecordZoneChanges changes: [PendingRecordZoneChange]) {
            change(bringsWork: false) { $0.recordChanges.remove(changes) }
        }

        /// Withdraws changes.
        public func remove(pendingDatabaseChanges changes: [PendingDatabaseChange]) {
            change(bringsWork: false) { $0.zoneChanges.remove(changes) }
        }

        func read<Value>(_ body: (Contents) -> Value) -> Value { contents.withValue { body($0) } }
        func update(_ body: (inout Contents) -> Void) { contents.withValue(body) }

        /// Sets who is told of the app's changes, and of whether they bring something to send.
        func observe(_ body: @escaping @Sendable (_ bringsWork: Bool) -> Void) { observer.withValue { $0 = body } }

        /// The state, if it has changed since the last call.
        func takeUnpublished() -> Serialization? {
            let current = read { $0 }
            return published.withValue { exchange(&$0, with: current) } == current
                ? nil : Serialization(contents: current)
        }

        private func change(bringsWork: Bool = true, _ body: (inout Contents) -> Void) {
            update(body)
            observer.current?(bringsWork)
        }
    }
}
