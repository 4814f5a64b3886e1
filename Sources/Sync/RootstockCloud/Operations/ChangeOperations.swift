/// Fetches which zones have changed.
public final class CKFetchDatabaseChangesOperation: CKDatabaseOperation, @unchecked Sendable {
    /// Where to start, or nil for the beginning.
    public var previousServerChangeToken: CKServerChangeToken?
    /// The size of a page, or 0 for the standard one.
    public var resultsLimit = 0
    /// Whether to go on to the last page.
    public var fetchAllChanges = true
    /// Takes each zone that has changed, or has been deleted. None is ever purged.
    public var recordZoneWithIDChangedBlock, recordZoneWithIDWasDeletedBlock,
        recordZoneWithIDWasPurgedBlock: ((CKRecordZone.ID) -> Void)?
    /// Takes the token after each page.
    public var changeTokenUpdatedBlock: ((CKServerChangeToken) -> Void)?
    /// Takes the last token.
    public var fetchDatabaseChangesResultBlock:
        ((Result<(serverChangeToken: CKServerChangeToken, moreComing: Bool), any Error>) -> Void)?
    /// The older form of ``fetchDatabaseChangesResultBlock``.
    public var fetchDatabaseChangesCompletionBlock: ((CKServerChangeToken?, Bool, (any Error)?) -> Void)?

    /// Creates the operation.
    public convenience init(previousServerChangeToken: CKServerChangeToken?) {
        self.init()
        self.previousServerChangeToken = previousServerChangeToken
    }

    override func run() async {
        let result = await outcome { () -> (serverChangeToken: CKServerChangeToken, moreComing: Bool) in
            var token = previousServerChangeToken
            while true {
                let page = try await target.databaseChanges(since: token, resultsLimit: resultsLimit)
                for change in page.modifications { recordZoneWithIDChangedBlock?(change.zoneID) }
                for change in page.deletions { recordZoneWithIDWasDeletedBlock?(change.zoneID) }
                changeTokenUpdatedBlock?(page.changeToken)
                guard page.moreComing, fetchAllChanges else { return (page.changeToken, page.moreComing) }
                token = page.changeToken
            }
        }
        fetchDatabaseChangesResultBlock?(result)
        fetchDatabaseChangesCompletionBlock?(
            result.value?.serverChangeToken, result.value?.moreComing ?? false, result.error)
    }
}

/// Fetches the records that have changed in some zones.
public final class CKFetchRecordZoneChangesOperation: CKDatabaseOperation, @unchecked Sendable {
    /// What to fetch from one zone.
    public final class ZoneConfiguration: NSObject, @unchecked Sendable {
        /// Where to start, or nil for the beginning.
        public var previousServerChangeToken: CKServerChangeToken?
        /// The size of a page, or 0 for the standard one.
        public var resultsLimit: Int
        /// The fields to fetch, or nil for all.
        public var desiredKeys: [CKRecord.FieldKey]?

        /// Creates a configuration.
        public init(
            previousServerChangeToken: CKServerChangeToken? = nil, resultsLimit: Int? = nil,
            desiredKeys: [CKRecord.FieldKey]? = nil
        ) {
            (self.previousServerChangeToken, self.resultsLimit, self.desiredKeys) = (
                previousServerChangeToken, resultsLimit ?? 0, desiredKeys
            )
        }
    }

    /// Where a zone's fetch has ended.
    public typealias _ZoneResult = Result<
        (serverChangeToken: CKServerChangeToken, clientChangeTokenData: Data?, moreComing: Bool), any Error
    >

    /// The zones.
    public var recordZoneIDs: [CKRecordZone.ID]?
    /// What to fetch from each.
    public var configurationsByRecordZoneID: [CKRecordZone.ID: ZoneConfiguration]?
    /// Whether to go on to the last page.
    public var fetchAllChanges = true
    /// Takes each record that is new or changed.
    public var recordWasChangedBlock: ((CKRecord.ID, Result<CKRecord, any Error>) -> Void)?
    /// Takes each record that is gone.
    public var recordWithIDWasDeletedBlock: ((CKRecord.ID, CKRecord.RecordType) -> Void)?
    /// Takes the token after each page.
    public var recordZoneChangeTokensUpdatedBlock: ((CKRecordZone.ID, CKServerChangeToken?, Data?) -> Void)?
    /// Takes the result for each zone.
    public var recordZoneFetchResultBlock: ((CKRecordZone.ID, _ZoneResult) -> Void)?
    /// Takes the result of the operation, which is a success even if zones are missing or their tokens have expired.
    public var fetchRecordZoneChangesResultBlock: ((Result<Void, any Error>) -> Void)?
    /// The older form of ``recordWasChangedBlock``.
    public var recordChangedBlock: ((CKRecord) -> Void)?
    /// The older form of ``recordZoneFetchResultBlock``.
    public var recordZoneFetchCompletionBlock:
        ((CKRecordZone.ID, CKServerChangeToken?, Data?, Bool, (any Error)?) -> Void)?
    /// Takes a `partialFailure` if zones have failed.
    public var fetchRecordZoneChangesCompletionBlock: (((any Error)?) -> Void)?

    /// Creates the operation.
    public convenience init(
        recordZoneIDs: [CKRecordZone.ID]? = nil,
        configurationsByRecordZoneID: [CKRecordZone.ID: ZoneConfiguration]? = nil
    ) {
        self.init()
        (self.recordZoneIDs, self.configurationsByRecordZoneID) = (recordZoneIDs, configurationsByRecordZoneID)
    }

    override func run() async {
        var errors: [CKRecordZone.ID: any Error] = [:]
        for zone in recordZoneIDs ?? [] {
            let result = await fetch(zone, configurationsByRecordZoneID?[zone] ?? ZoneConfiguration())
            recordZoneFetchResultBlock?(zone, result)
            recordZoneFetchCompletionBlock?(
                zone, result.value?.serverChangeToken, nil, result.value?.moreComing ?? false, result.error)
            errors[zone] = result.error
        }
        let general = errors.values.first {
            ![.zoneNotFound, .changeTokenExpired, .invalidArguments].contains(($0 as? CKError)?.code)
        }
        fetchRecordZoneChangesResultBlock?(general.map { .failure($0) } ?? .success(()))
        fetchRecordZoneChangesCompletionBlock?(general ?? CKError.partial(errors))
    }

    private func fetch(_ zone: CKRecordZone.ID, _ wanted: ZoneConfiguration) async -> _ZoneResult {
        await outcome {
            var token = wanted.previousServerChangeToken
            while true {
                let page = try await target.changes(
                    in: zone, since: token, desiredKeys: wanted.desiredKeys, limit: wanted.resultsLimit)
                for (id, result) in page.records {
                    recordWasChangedBlock?(id, result)
                    if let record = result.value { recordChangedBlock?(record) }
                }
                for deletion in page.deletions { recordWithIDWasDeletedBlock?(deletion.recordID, deletion.recordType) }
                recordZoneChangeTokensUpdatedBlock?(zone, page.changeToken, nil)
                guard page.moreComing, fetchAllChanges else { return (page.changeToken, nil, page.moreComing) }
                token = page.changeToken
            }
        }
    }
}
