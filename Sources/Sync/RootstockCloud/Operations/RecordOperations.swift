/// Fetches one page of a query's results.
public final class CKQueryOperation: CKDatabaseOperation, @unchecked Sendable {
    /// Where the next page starts.
    public typealias Cursor = CKQueryCursor

    /// Stands for the standard size of a page, 100.
    public static let maximumResults = 0

    /// The query, for the first page.
    public var query: CKQuery?
    /// The start of a later page.
    public var cursor: Cursor?
    /// The zone to search, or nil for all.
    public var zoneID: CKRecordZone.ID?
    /// The size of the page, at most 400.
    public var resultsLimit = CKQueryOperation.maximumResults
    /// The fields to fetch, or nil for all.
    public var desiredKeys: [CKRecord.FieldKey]?
    /// Takes each match.
    public var recordMatchedBlock: ((CKRecord.ID, Result<CKRecord, any Error>) -> Void)?
    /// Takes the start of the next page, if there is one.
    public var queryResultBlock: ((Result<Cursor?, any Error>) -> Void)?
    /// The older form of ``recordMatchedBlock``.
    public var recordFetchedBlock: ((CKRecord) -> Void)?
    /// The older form of ``queryResultBlock``.
    public var queryCompletionBlock: ((Cursor?, (any Error)?) -> Void)?

    /// Fetches the first page.
    public convenience init(query: CKQuery) {
        self.init()
        self.query = query
    }

    /// Fetches a later page.
    public convenience init(cursor: Cursor) {
        self.init()
        self.cursor = cursor
    }

    override func run() async {
        let page = await outcome { () -> CKDatabase._QueryResults in
            if let cursor {
                return try await target.records(
                    continuingMatchFrom: cursor, desiredKeys: desiredKeys, resultsLimit: resultsLimit)
            }
            guard let query else { throw CKError(.invalidArguments, "The operation has neither a query nor a cursor.") }
            return try await target.records(
                matching: query, inZoneWith: zoneID, desiredKeys: desiredKeys, resultsLimit: resultsLimit)
        }
        let matches = page.value?.matchResults ?? []
        for (id, result) in matches {
            recordMatchedBlock?(id, result)
            if let record = result.value { recordFetchedBlock?(record) }
        }
        queryResultBlock?(page.map(\.queryCursor))
        queryCompletionBlock?(
            page.value?.queryCursor, page.error ?? CKError.partial(Dictionary(matches) { $1 }.compactMapValues(\.error))
        )
    }
}

/// Saves and deletes records.
public final class CKModifyRecordsOperation: CKDatabaseOperation, @unchecked Sendable {
    /// What a save sends, and whether it checks the change tag.
    public enum RecordSavePolicy: Int, Sendable { case ifServerRecordUnchanged, changedKeys, allKeys }

    /// The records to save.
    public var recordsToSave: [CKRecord]?
    /// The records to delete.
    public var recordIDsToDelete: [CKRecord.ID]?
    /// What a save sends.
    public var savePolicy = RecordSavePolicy.ifServerRecordUnchanged
    /// Whether the changes to each custom zone succeed or fail together.
    public var isAtomic = true
    /// Kept here, and not sent.
    public var clientChangeTokenData: Data?
    /// Takes 1 for each record once it is saved.
    public var perRecordProgressBlock: ((CKRecord, Double) -> Void)?
    /// Takes the result of each save.
    public var perRecordSaveBlock: ((CKRecord.ID, Result<CKRecord, any Error>) -> Void)?
    /// Takes the result of each deletion.
    public var perRecordDeleteBlock: ((CKRecord.ID, Result<Void, any Error>) -> Void)?
    /// Takes the result of the request, which is a success even if items have failed.
    public var modifyRecordsResultBlock: ((Result<Void, any Error>) -> Void)?
    /// The older form of ``perRecordSaveBlock``.
    public var perRecordCompletionBlock: ((CKRecord, (any Error)?) -> Void)?
    /// Takes what was saved and deleted, and a `partialFailure` if items have failed.
    public var modifyRecordsCompletionBlock: (([CKRecord]?, [CKRecord.ID]?, (any Error)?) -> Void)?

    /// Creates the operation.
    public convenience init(recordsToSave: [CKRecord]? = nil, recordIDsToDelete: [CKRecord.ID]? = nil) {
        self.init()
        (self.recordsToSave, self.recordIDsToDelete) = (recordsToSave, recordIDsToDelete)
    }

    override func run() async {
        let (records, ids) = (recordsToSave ?? [], recordIDsToDelete ?? [])
        let result = await outcome {
            try await target.modifyRecords(saving: records, deleting: ids, savePolicy: savePolicy, atomically: isAtomic)
        }
        for record in records {
            let error = result.error ?? result.value?.saveResults[record.recordID]?.error
            if error == nil { perRecordProgressBlock?(record, 1) }
            perRecordCompletionBlock?(record, error)
        }
        finish(
            result, saved: records.map(\.recordID), deleted: ids, onSave: perRecordSaveBlock,
            onDelete: perRecordDeleteBlock, onResult: modifyRecordsResultBlock,
            onCompletion: modifyRecordsCompletionBlock)
    }
}

/// Fetches records by their identifiers.
public final class CKFetchRecordsOperation: CKDatabaseOperation, @unchecked Sendable {
    /// The records to fetch.
    public var recordIDs: [CKRecord.ID]?
    /// The fields to fetch, or nil for all.
    public var desiredKeys: [CKRecord.FieldKey]?
    /// Takes 1 for each record once it is fetched.
    public var perRecordProgressBlock: ((CKRecord.ID, Double) -> Void)?
    /// Takes the result for each record.
    public var perRecordResultBlock: ((CKRecord.ID, Result<CKRecord, any Error>) -> Void)?
    /// Takes the result of the request.
    public var fetchRecordsResultBlock: ((Result<Void, any Error>) -> Void)?
    /// The older form of ``perRecordResultBlock``.
    public var perRecordCompletionBlock: ((CKRecord?, CKRecord.ID?, (any Error)?) -> Void)?
    /// Takes the records, and a `partialFailure` if some are missing.
    public var fetchRecordsCompletionBlock: (([CKRecord.ID: CKRecord]?, (any Error)?) -> Void)?
    private var fetchesCurrentUser = false

    /// Creates the operation.
    public convenience init(recordIDs: [CKRecord.ID]) {
        self.init()
        self.recordIDs = recordIDs
    }

    /// Fetches the current user's record, which is in the public database.
    public static func fetchCurrentUserRecordOperation() -> CKFetchRecordsOperation {
        let operation = CKFetchRecordsOperation()
        operation.fetchesCurrentUser = true
        return operation
    }

    override func run() async {
        let result = await outcome {
            if fetchesCurrentUser { recordIDs = [try await target.currentUser()] }
            return try await (fetchesCurrentUser ? CKDatabase(.public, target.connection) : target).records(
                for: recordIDs ?? [], desiredKeys: desiredKeys)
        }
        announce(recordIDs ?? [], result) { id, result in
            if result.error == nil { perRecordProgressBlock?(id, 1) }
            perRecordResultBlock?(id, result)
            perRecordCompletionBlock?(result.value, id, result.error)
        }
        finish(result, onResult: fetchRecordsResultBlock, onCompletion: fetchRecordsCompletionBlock)
    }
}
