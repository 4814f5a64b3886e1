/// Creates and deletes zones.
public final class CKModifyRecordZonesOperation: CKDatabaseOperation, @unchecked Sendable {
    /// The zones to create.
    public var recordZonesToSave: [CKRecordZone]?
    /// The zones to delete.
    public var recordZoneIDsToDelete: [CKRecordZone.ID]?
    /// Takes the result of each creation.
    public var perRecordZoneSaveBlock: ((CKRecordZone.ID, Result<CKRecordZone, any Error>) -> Void)?
    /// Takes the result of each deletion.
    public var perRecordZoneDeleteBlock: ((CKRecordZone.ID, Result<Void, any Error>) -> Void)?
    /// Takes the result of the request.
    public var modifyRecordZonesResultBlock: ((Result<Void, any Error>) -> Void)?
    /// Takes what was created and deleted, and a `partialFailure` if items have failed.
    public var modifyRecordZonesCompletionBlock: (([CKRecordZone]?, [CKRecordZone.ID]?, (any Error)?) -> Void)?

    /// Creates the operation.
    public convenience init(recordZonesToSave: [CKRecordZone]? = nil, recordZoneIDsToDelete: [CKRecordZone.ID]? = nil) {
        self.init()
        (self.recordZonesToSave, self.recordZoneIDsToDelete) = (recordZonesToSave, recordZoneIDsToDelete)
    }

    override func run() async {
        let (zones, ids) = (recordZonesToSave ?? [], recordZoneIDsToDelete ?? [])
        finish(
            await outcome { try await target.modifyRecordZones(saving: zones, deleting: ids) },
            saved: zones.map(\.zoneID), deleted: ids, onSave: perRecordZoneSaveBlock,
            onDelete: perRecordZoneDeleteBlock, onResult: modifyRecordZonesResultBlock,
            onCompletion: modifyRecordZonesCompletionBlock)
    }
}

/// Fetches zones.
public final class CKFetchRecordZonesOperation: CKDatabaseOperation, @unchecked Sendable {
    /// The zones to fetch, or nil for all.
    public var recordZoneIDs: [CKRecordZone.ID]?
    /// Takes the result for each zone.
    public var perRecordZoneResultBlock: ((CKRecordZone.ID, Result<CKRecordZone, any Error>) -> Void)?
    /// Takes the result of the request.
    public var fetchRecordZonesResultBlock: ((Result<Void, any Error>) -> Void)?
    /// Takes the zones, and a `partialFailure` if some are missing.
    public var fetchRecordZonesCompletionBlock: (([CKRecordZone.ID: CKRecordZone]?, (any Error)?) -> Void)?

    /// Creates the operation.
    public convenience init(recordZoneIDs: [CKRecordZone.ID]) {
        self.init()
        self.recordZoneIDs = recordZoneIDs
    }

    /// Fetches every zone.
    public static func fetchAllRecordZonesOperation() -> CKFetchRecordZonesOperation { CKFetchRecordZonesOperation() }

    override func run() async {
        let result = await outcome { () -> CKDatabase._Results<CKRecordZone.ID, CKRecordZone> in
            if let recordZoneIDs { return try await target.recordZones(for: recordZoneIDs) }
            return Dictionary(try await target.allRecordZones().map { ($0.zoneID, .success($0)) }) { $1 }
        }
        announce(recordZoneIDs ?? Array((result.value ?? [:]).keys), result) { perRecordZoneResultBlock?($0, $1) }
        finish(result, onResult: fetchRecordZonesResultBlock, onCompletion: fetchRecordZonesCompletionBlock)
    }
}
