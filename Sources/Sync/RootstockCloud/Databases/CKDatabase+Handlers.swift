/// The forms with a completion handler, which runs off the main thread.
extension CKDatabase {
    /// Takes one item, or its error.
    public typealias _Handler<Value> = @Sendable (Value?, (any Error)?) -> Void
    /// Takes the result of a request.
    public typealias _ResultHandler<Value> = @Sendable (Result<Value, any Error>) -> Void

    /// Fetches a record.
    @preconcurrency public func fetch(withRecordID id: CKRecord.ID, completionHandler: @escaping _Handler<CKRecord>) {
        report(to: completionHandler, work: { try await self.record(for: id) })
    }
    /// Saves a record.
    @preconcurrency public func save(_ record: CKRecord, completionHandler: @escaping _Handler<CKRecord>) {
        report(to: completionHandler, work: { try await self.save(record) })
    }
    /// Deletes a record.
    @preconcurrency public func delete(withRecordID id: CKRecord.ID, completionHandler: @escaping _Handler<CKRecord.ID>)
    { report(to: completionHandler, work: { try await self.deleteRecord(withID: id) }) }

    /// Fetches the first page of a query's results.
    @preconcurrency public func perform(
        _ query: CKQuery, inZoneWith zoneID: CKRecordZone.ID?, completionHandler: @escaping _Handler<[CKRecord]>
    ) {
        report(to: completionHandler, work: { try await self.perform(query, inZoneWith: zoneID) })
    }

    /// Fetches every zone.
    @preconcurrency public func fetchAllRecordZones(completionHandler: @escaping _Handler<[CKRecordZone]>) {
        report(to: completionHandler, work: { try await self.allRecordZones() })
    }
    /// Fetches a zone.
    @preconcurrency public func fetch(
        withRecordZoneID id: CKRecordZone.ID, completionHandler: @escaping _Handler<CKRecordZone>
    ) { report(to: completionHandler, work: { try await self.recordZone(for: id) }) }
    /// Creates a zone.
    @preconcurrency public func save(_ zone: CKRecordZone, completionHandler: @escaping _Handler<CKRecordZone>) {
        report(to: completionHandler, work: { try await self.save(zone) })
    }
    /// Deletes a zone.
    @preconcurrency public func delete(
        withRecordZoneID id: CKRecordZone.ID, completionHandler: @escaping _Handler<CKRecordZone.ID>
    ) { report(to: completionHandler, work: { try await self.deleteRecordZone(withID: id) }) }

    /// Fetches every subscription.
    @preconcurrency public func fetchAllSubscriptions(completionHandler: @escaping _Handler<[CKSubscription]>) {
        report(to: completionHandler, work: { try await self.allSubscriptions() })
    }
    /// Fetches a subscription.
    @preconcurrency public func fetch(
        withSubscriptionID id: CKSubscription.ID, completionHandler: @escaping _Handler<CKSubscription>
    ) { report(to: completionHandler, work: { try await self.subscription(for: id) }) }
    /// Creates or replaces a subscription.
    @preconcurrency public func save(
        _ subscription: CKSubscription, completionHandler: @escaping _Handler<CKSubscription>
    ) { report(to: completionHandler, work: { try await self.save(subscription) }) }
    /// Deletes a subscription.
    @preconcurrency public func delete(
        withSubscriptionID id: CKSubscription.ID, completionHandler: @escaping _Handler<String>
    ) { report(to: completionHandler, work: { try await self.deleteSubscription(withID: id) }) }

    /// Fetches records.
    @preconcurrency public func fetch(
        withRecordIDs ids: [CKRecord.ID], desiredKeys: [CKRecord.FieldKey]? = nil,
        completionHandler: @escaping _ResultHandler<_Results<CKRecord.ID, CKRecord>>
    ) {
        report(result: completionHandler, work: { try await self.records(for: ids, desiredKeys: desiredKeys) })
    }

    /// Fetches the first page of a query's results.
    @preconcurrency public func fetch(
        withQuery query: CKQuery, inZoneWith zoneID: CKRecordZone.ID? = nil, desiredKeys: [CKRecord.FieldKey]? = nil,
        resultsLimit: Int = CKQueryOperation.maximumResults, completionHandler: @escaping _ResultHandler<_QueryResults>
    ) {
        report(
            result: completionHandler,
            work: {
                try await self.records(
                    matching: query, inZoneWith: zoneID, desiredKeys: desiredKeys, resultsLimit: resultsLimit)
            })
    }

    /// Fetches the next page of a query's results.
    @preconcurrency public func fetch(
        withCursor cursor: CKQueryOperation.Cursor, desiredKeys: [CKRecord.FieldKey]? = nil,
        resultsLimit: Int = CKQueryOperation.maximumResults,
        completionHandler: @escaping _ResultHandler<_QueryResults>
    ) {
        report(
            result: completionHandler,
            work: {
                try await self.records(
                    continuingMatchFrom: cursor, desiredKeys: desiredKeys, resultsLimit: resultsLimit)
            })
    }

    /// Saves and deletes records.
    @preconcurrency public func modifyRecords(
        saving records: [CKRecord], deleting ids: [CKRecord.ID],
        savePolicy: CKModifyRecordsOperation.RecordSavePolicy = .ifServerRecordUnchanged,
        atomically: Bool = true, completionHandler: @escaping _ResultHandler<_ModifyResults<CKRecord.ID, CKRecord>>
    ) {
        report(
            result: completionHandler,
            work: {
                try await self.modifyRecords(
                    saving: records, deleting: ids, savePolicy: savePolicy, atomically: atomically)
            })
    }

    /// Fetches zones.
    @preconcurrency public func fetch(
        withRecordZoneIDs ids: [CKRecordZone.ID],
        completionHandler: @escaping _ResultHandler<_Results<CKRecordZone.ID, CKRecordZone>>
    ) {
        report(result: completionHandler, work: { try await self.recordZones(for: ids) })
    }

    /// Creates and deletes zones.
    @preconcurrency public func modifyRecordZones(
        saving zones: [CKRecordZone], deleting ids: [CKRecordZone.ID],
        completionHandler: @escaping _ResultHandler<_ModifyResults<CKRecordZone.ID, CKRecordZone>>
    ) {
        report(result: completionHandler, work: { try await self.modifyRecordZones(saving: zones, deleting: ids) })
    }

    /// Fetches subscriptions.
    @preconcurrency public func fetch(
        withSubscriptionIDs ids: [CKSubscription.ID],
        completionHandler: @escaping _ResultHandler<_Results<CKSubscription.ID, CKSubscription>>
    ) {
        report(result: completionHandler, work: { try await self.subscriptions(for: ids) })
    }

    /// Creates, replaces and deletes subscriptions.
    @preconcurrency public func modifySubscriptions(
        saving saved: [CKSubscription], deleting ids: [CKSubscription.ID],
        completionHandler: @escaping _ResultHandler<_ModifyResults<CKSubscription.ID, CKSubscription>>
    ) {
        report(result: completionHandler, work: { try await self.modifySubscriptions(saving: saved, deleting: ids) })
    }

    /// Fetches which zones have changed since a token.
    @preconcurrency public func fetchDatabaseChanges(
        since changeToken: CKServerChangeToken?, resultsLimit: Int? = nil,
        completionHandler: @escaping _ResultHandler<_DatabaseChangeResults>
    ) {
        report(
            result: completionHandler,
            work: { try await self.databaseChanges(since: changeToken, resultsLimit: resultsLimit) })
    }

    /// Fetches the records of a zone that have changed since a token.
    @preconcurrency public func fetchRecordZoneChanges(
        inZoneWith zoneID: CKRecordZone.ID, since changeToken: CKServerChangeToken?,
        desiredKeys: [CKRecord.FieldKey]? = nil, resultsLimit: Int? = nil,
        completionHandler: @escaping _ResultHandler<_ZoneChangeResults>
    ) {
        report(
            result: completionHandler,
            work: {
                try await self.recordZoneChanges(
                    inZoneWith: zoneID, since: changeToken, desiredKeys: desiredKeys, resultsLimit: resultsLimit)
            })
    }
}
