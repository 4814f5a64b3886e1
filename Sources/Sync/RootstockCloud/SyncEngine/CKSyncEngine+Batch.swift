extension CKSyncEngine {
    /// Records to save and to delete together.
    public struct RecordZoneChangeBatch: Sendable {
        private static let limit = 250

        /// The records to save.
        public var recordsToSave: [CKRecord]
        /// The records to delete.
        public var recordIDsToDelete: [CKRecord.ID]
        /// Whether the changes to each zone succeed or fail together.
        public var atomicByZone: Bool

        /// Creates a batch.
        public init(recordsToSave: [CKRecord] = [], recordIDsToDelete: [CKRecord.ID] = [], atomicByZone: Bool = false) {
            self.recordsToSave = recordsToSave
            self.recordIDsToDelete = recordIDsToDelete
            self.atomicByZone = atomicByZone
        }

        /// Takes the first 250 changes, skipping saves for which the provider has no record. Nil if that leaves none.
        public init?(
            pendingChanges: [PendingRecordZoneChange], recordProvider: @Sendable (CKRecord.ID) async -> CKRecord?
        ) async {
            self.init()
            for change in pendingChanges {
                guard recordsToSave.count + recordIDsToDelete.count < Self.limit else { break }
                switch change {
                case .saveRecord(let id): if let record = await recordProvider(id) { recordsToSave.append(record) }
                case .deleteRecord(let id): recordIDsToDelete.append(id)
                }
            }
            if recordsToSave.isEmpty, recordIDsToDelete.isEmpty { return nil }
        }

        var changes: [PendingRecordZoneChange] {
            recordsToSave.map { .saveRecord($0.recordID) } + recordIDsToDelete.map { .deleteRecord($0) }
        }

        var byZone: [Self] {
            Set(changes.map(\.recordID.zoneID)).map { zone in keeping { $0.zoneID == zone } }
        }

        /// The batch without some records, and if it is atomic, without the rest of their zones.
        func omitting(_ isOmitted: (CKRecord.ID) -> Bool) -> Self {
            guard atomicByZone else { return keeping { !isOmitted($0) } }
            let zones = Set(changes.map(\.recordID).filter(isOmitted).map(\.zoneID))
            return keeping { !zones.contains($0.zoneID) }
        }

        private func keeping(_ isKept: (CKRecord.ID) -> Bool) -> Self {
            Self(
                recordsToSave: recordsToSave.filter { isKept($0.recordID) },
                recordIDsToDelete: recordIDsToDelete.filter(isKept), atomicByZone: atomicByZone)
        }
    }
}
