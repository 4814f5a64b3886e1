import RootstockSupport

extension CKSyncEngine {
    func fetch(_ context: FetchChangesContext) async throws {
        try await requireAccount()
        try await between(.willFetchChanges(.init(context: context)), .didFetchChanges(.init(context: context))) {
            // Subscribing comes first, so that each change is either fetched or pushed.
            try await subscribe()
            try await fetchDatabaseChanges()
            try await fetchChangedZones(context)
        }
    }

    private func subscribe() async throws {
        guard session.withValue({ $0?.isSubscribed }) == false else { return }
        do {
            if try await userDatabase().subscriptions(for: [subscriptionID])[subscriptionID]?.value == nil {
                let subscription = CKDatabaseSubscription(subscriptionID: subscriptionID)
                subscription.notificationInfo = CKSubscription.NotificationInfo(shouldSendContentAvailable: true)
                try await userDatabase().save(subscription)
            }
            session.withValue { $0?.isSubscribed = true }
        } catch let error as CKError where !error.isTransient {
            warn("CKSyncEngine could not subscribe, and so gets no pushes. \(error)")
        }
    }

    private func fetchDatabaseChanges() async throws {
        var hasMore = true
        while hasMore {
            let token = state.read { $0.databaseToken }.map(CKServerChangeToken.init)
            let page: CKDatabase._DatabaseChangeResults
            do {
                page = try await userDatabase().databaseChanges(since: token)
            } catch CKError.changeTokenExpired where token != nil {
                // The server was reset or restored, and may have lost the subscription too.
                state.update { $0.forgetTokens() }
                session.withValue { $0?.isSubscribed = false }
                try await subscribe()
                continue
            }
            let changed = page.modifications
            if !changed.isEmpty || !page.deletions.isEmpty {
                try await post(.fetchedDatabaseChanges(.init(modifications: changed, deletions: page.deletions)))
            }
            state.update { contents in
                for deletion in page.deletions { contents.forget(deletion.zoneID) }
                contents.unfetchedZones.formUnion(changed.map { ZoneKey($0.zoneID) })
                contents.databaseToken = page.changeToken.text
            }
            hasMore = page.moreComing
        }
    }

    private func fetchChangedZones(_ context: FetchChangesContext) async throws {
        var failures: [CKRecordZone.ID: any Error] = [:]
        while let zone = try await nextZone(context, skipping: Set(failures.keys)) {
            try await post(.willFetchRecordZoneChanges(.init(zoneID: zone)))
            let error = await outcome { try await fetchRecords(in: zone) }.error.map(CKError.init(wrapping:))
            try await post(.didFetchRecordZoneChanges(.init(zoneID: zone, error: error)))
            guard let error else { continue }
            guard !error.isTransient else { throw error }
            // The next fetch reports the deletion of a zone that is gone.
            if error.code == .zoneNotFound { state.update { $0.forget(zone) } } else { failures[zone] = error }
        }
        if let error = CKError.partial(failures) { throw error }
    }

    private func nextZone(_ context: FetchChangesContext, skipping failed: Set<CKRecordZone.ID>) async throws
        -> CKRecordZone.ID?
    {
        let waiting = state.zoneIDsWithUnfetchedServerChanges.filter { !failed.contains($0) }
        guard !waiting.isEmpty else { return nil }
        let options = try await messenger.call { await $0.nextFetchChangesOptions(context, syncEngine: self) }
        return (options.prioritizedZoneIDs.filter(waiting.contains) + waiting).first(where: options.scope.contains)
    }

    private func fetchRecords(in zone: CKRecordZone.ID) async throws {
        let key = ZoneKey(zone)
        var hasMore = true
        while hasMore {
            let (token, hasLostTokens) = state.read { ($0.zoneTokens[key], $0.hasLostTokens == true) }
            let page: CKDatabase.ZonePage
            do {
                page = try await userDatabase().changes(
                    in: zone, since: token.map(CKServerChangeToken.init), includingAllDeletions: hasLostTokens)
            } catch let error as CKError where error.code == .changeTokenExpired && token != nil {
                // The database's feed has only a zone's latest state, and so hides a deletion that a creation follows.
                if error.isOfRecreatedZone {
                    try await post(.fetchedDatabaseChanges(.init(modifications: [], deletions: [.init(zoneID: zone)])))
                    try await post(.fetchedDatabaseChanges(.init(modifications: [.init(zoneID: zone)], deletions: [])))
                }
                state.update { $0.zoneTokens[key] = nil }
                continue
            }
            // Only once the app has the records may it be given their token.
            try await deliver(page.records, deletions: page.deletions) { $0.zoneTokens[key] = page.changeToken.text }
            hasMore = page.moreComing
        }
        try await fetchSkippedRecords(in: zone)
        state.update { $0.unfetchedZones.remove(key) }
    }

    /// Tries again those that the feed could not bring. It throws if some are still out of reach.
    private func fetchSkippedRecords(in zone: CKRecordZone.ID) async throws {
        var errors: [CKRecord.ID: any Error] = [:]
        for key in state.read({ $0.unfetchedRecords ?? [] }) where key.zone == ZoneKey(zone) {
            let id = CKRecord.ID(recordName: key.name, zoneID: zone)
            let result = await outcome { try await userDatabase().record(for: id) }
            if let error = result.error as? CKError, error.isTransient { throw error }
            errors[id] = result.error
            try await deliver([(id, result)], deletions: []) { _ in }
        }
        if let error = CKError.partial(errors) { throw error }
    }

    private func deliver(
        _ records: [(id: CKRecord.ID, result: Result<CKRecord, any Error>)],
        deletions: [CKDatabase.RecordZoneChange.Deletion], then advance: (inout State.Contents) -> Void
    ) async throws {
        let changed = records.compactMap(\.result.value).map(CKDatabase.RecordZoneChange.Modification.init)
        if !changed.isEmpty || !deletions.isEmpty {
            try await post(.fetchedRecordZoneChanges(.init(modifications: changed, deletions: deletions)))
        }
        state.update { contents in
            var skipped = (contents.unfetchedRecords ?? []).subtracting(deletions.map { RecordKey($0.recordID) })
            for (id, result) in records {
                if result.error == nil { skipped.remove(RecordKey(id)) } else { skipped.insert(RecordKey(id)) }
            }
            contents.unfetchedRecords = skipped.isEmpty ? nil : skipped
            advance(&contents)
        }
        await publishState()
    }
}
