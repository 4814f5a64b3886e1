import RootstockWire

extension CKSyncEngine {
    /// The errors of one send, by record or zone. What has failed is not tried again in that send, or an app that
    /// queues a refused change again would keep it going forever.
    private typealias Failures = [NSObject: CKError]

    func send(_ context: SendChangesContext) async throws {
        try await requireAccount()
        try await between(.willSendChanges(.init(context: context)), .didSendChanges(.init(context: context))) {
            var failures = Failures()
            repeat {
                try await sendDatabaseChanges(in: context.options.scope, failures: &failures)
            } while try await sendNextBatch(context, failures: &failures)
            if let error = CKError.partial(failures) { throw error }
        }
    }

    private func sendDatabaseChanges(in scope: SendChangesOptions.Scope, failures: inout Failures) async throws {
        while true {
            let mark = state.read { $0.zoneChanges.mark }
            let changes = Array(
                state.pendingDatabaseChanges.filter { scope.touches($0.zoneID) && failures[$0.zoneID] == nil }
                    .prefix(ModifyRecords.limit))
            guard !changes.isEmpty else { return }
            try Self.checkCancellation()
            let zones = changes.filter(\.isSave).map { CKRecordZone(zoneID: $0.zoneID) }
            let deletions = changes.filter { !$0.isSave }.map(\.zoneID)
            let result = await outcome {
                try await userDatabase().modifyRecordZones(saving: zones, deleting: deletions)
            }
            let errors = Self.errors(in: result, of: changes.map(\.zoneID))
            let sent = Event.SentDatabaseChanges(
                savedZones: zones.filter { errors[$0.zoneID] == nil },
                failedZoneSaves: zones.compactMap { zone in errors[zone.zoneID].map { .init(zone: zone, error: $0) } },
                deletedZoneIDs: deletions.filter { errors[$0] == nil },
                failedZoneDeletes: errors.filter { deletions.contains($0.key) })
            try await post(.sentDatabaseChanges(sent)) { contents in
                contents.zoneChanges.remove(changes.filter { errors[$0.zoneID]?.isTransient != true }, addedBy: mark)
                for zone in sent.deletedZoneIDs { contents.forget(zone) }
            }
            try Self.note(errors, in: &failures)
        }
    }

    /// Returns whether there was one.
    private func sendNextBatch(_ context: SendChangesContext, failures: inout Failures) async throws -> Bool {
        try Self.checkCancellation()
        let mark = state.read { $0.recordChanges.mark }
        let offered = try await messenger.call { await $0.nextRecordZoneChangeBatch(context, syncEngine: self) }
        guard let offered else { return false }
        if let stray = offered.changes.first(where: { !context.options.scope.contains($0) }) {
            throw CKError(
                .invalidArguments,
                "The batch has \(stray.recordID), which is outside the send's scope. Filter by context.options.scope.")
        }
        let batch = offered.omitting { failures[$0] != nil }
        guard !batch.changes.isEmpty else { return false }
        // The delegate may have added the batch's zone just now.
        try await sendDatabaseChanges(in: context.options.scope, failures: &failures)

        var errors: [CKRecord.ID: CKError] = [:]
        for part in batch.byZone { errors.merge(await upload(part)) { $1 } }
        let sent = Event.SentRecordZoneChanges(batch, errors: errors)
        let settled = batch.changes.filter { errors[$0.recordID]?.isTransient != true }
        let goneZones = Set(errors.filter { $1.code == .zoneNotFound }.keys.map(\.zoneID))
        try await post(.sentRecordZoneChanges(sent)) { contents in
            contents.recordChanges.remove(settled, addedBy: mark)
            // The app has been told that these zones are gone. If it makes one anew, it must not be told again.
            for zone in goneZones { contents.zoneTokens[ZoneKey(zone)] = nil }
        }
        try Self.note(errors, in: &failures)
        return true
    }

    /// Sends changes to one zone, in halves if they are too much for a request.
    private func upload(_ batch: RecordZoneChangeBatch) async -> [CKRecord.ID: CKError] {
        let result = await outcome {
            try await userDatabase().modifyRecords(
                saving: batch.recordsToSave, deleting: batch.recordIDsToDelete, atomically: batch.atomicByZone)
        }
        let ids = batch.changes.map(\.recordID)
        let front = Set(ids.prefix(ids.count / 2))
        guard (result.error as? CKError)?.code == .limitExceeded, !batch.atomicByZone, !front.isEmpty,
            front != Set(ids)
        else { return Self.errors(in: result, of: ids) }
        let first = await upload(batch.omitting { !front.contains($0) })
        return await first.merging(upload(batch.omitting(front.contains))) { $1 }
    }

    private static func errors<ID: Hashable, Value>(
        in result: Result<CKDatabase._ModifyResults<ID, Value>, any Error>, of ids: [ID]
    ) -> [ID: CKError] {
        var general = result.error.map(CKError.init(wrapping:))
        // It is the address that is unknown or forbidden, as while a proxy is being set up, and not a change.
        if let error = general, [.unknownItem, .serverRejectedRequest].contains(error.code) {
            general = CKError(.serviceUnavailable, userInfo: error.userInfo)
        }
        var errors: [ID: CKError] = [:]
        for id in ids {
            let error = general ?? result.value?.saveResults[id]?.error ?? result.value?.deleteResults[id]?.error
            errors[id] = error.map(CKError.init(wrapping:))
        }
        return errors
    }

    /// Ends the send if the server cannot take more now.
    private static func note<ID: NSObject>(_ errors: [ID: CKError], in failures: inout Failures) throws {
        let transient = errors.values.filter(\.isTransient)
        if let error = transient.max(by: { $0.retryAfterSeconds ?? 0 < $1.retryAfterSeconds ?? 0 }) { throw error }
        for (id, error) in errors { failures[id] = error }
    }
}

extension CKSyncEngine.Event.SentRecordZoneChanges {
    fileprivate init(_ batch: CKSyncEngine.RecordZoneChangeBatch, errors: [CKRecord.ID: CKError]) {
        let deletions = Set(batch.recordIDsToDelete)
        self.init(
            savedRecords: batch.recordsToSave.filter { errors[$0.recordID] == nil },
            failedRecordSaves: batch.recordsToSave.compactMap { record in
                errors[record.recordID].map { FailedRecordSave(record: record, error: $0) }
            },
            deletedRecordIDs: batch.recordIDsToDelete.filter { errors[$0] == nil },
            failedRecordDeletes: errors.filter { deletions.contains($0.key) })
    }
}
