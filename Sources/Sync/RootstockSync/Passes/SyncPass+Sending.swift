import RootstockCloud
import RootstockWire

extension SyncPass {
    /// What has come of one request.
    private struct Delivery {
        var answers: [(upload: Upload, answer: Upload.Answer)] = []
        /// The records that another device has changed first.
        var contested: [String] = []
        /// A failure that may pass, and that ends this attempt once the answers are noted.
        var interruption: CKError?
    }

    /// The protocol's limit, which is checked here to spare an upload that cannot succeed.
    private static let assetBytes = 50 << 20

    /// Sends what is pending. Returns false if some of it has to wait for another fetch.
    mutating func send() async throws -> Bool {
        let includingRefused = retriesRefused
        retriesRefused = false
        var cursor = Outbox.Cursor()
        var isComplete = true
        var holdsBack = false
        var answers: [Upload.Answer] = []
        var hasFreedSpace = false
        while true {
            let batch = try await update { [cursor, limit = replica.dependencies.batchSize] ledger in
                try Outbox(ledger: ledger).tidy()
                return try Outbox(ledger: ledger).batch(after: cursor, limit: limit, includingRefused: includingRefused)
            }
            let delivery = await deliver(batch.uploads)
            if !delivery.answers.isEmpty {
                try await update { ledger in
                    for (upload, answer) in delivery.answers { try Outbox(ledger: ledger).note(answer, to: upload) }
                }
            }
            if let error = delivery.interruption { throw error }
            if !delivery.contested.isEmpty { try await fetch(delivery.contested) }
            isComplete = isComplete && delivery.contested.isEmpty
            holdsBack = holdsBack || batch.holdsBack
            answers += delivery.answers.map(\.answer)
            hasFreedSpace = hasFreedSpace || delivery.answers.contains { $0.upload.isDeletion }
            cursor = batch.end
            if batch.isLast { break }
        }
        if hasFreedSpace, try replica.problems().contains(where: { $0.state == .quotaExceeded }) {
            retriesRefused = true
            return false
        }
        return isComplete
            && !answers.contains { answer in
                switch answer {
                case .accepted: holdsBack
                case .missing: true
                case .refused: false
                }
            }
    }

    private func deliver(_ uploads: [Upload]) async -> Delivery {
        var delivery = Delivery()
        var ready: [(upload: Upload, operation: ModifyRecords.Operation)] = []
        for upload in uploads {
            do { ready.append((upload, try await operation(for: upload))) } catch {
                note(error, about: upload, in: &delivery)
                if delivery.interruption != nil { return delivery }
            }
        }
        await post(ready[...], into: &delivery)
        return delivery
    }

    private func post(
        _ ready: ArraySlice<(upload: Upload, operation: ModifyRecords.Operation)>, into delivery: inout Delivery
    ) async {
        guard let first = ready.first, delivery.interruption == nil else { return }
        var request = ModifyRecords(ready.map(\.operation), zoneID: zone, atomic: false)
        request.desiredKeys = []
        do {
            let list: RecordList = try await connection.call("records/modify", in: .private, request)
            guard list.records.count == ready.count else { throw CKError(.serverResponseLost) }
            for ((upload, operation), item) in zip(ready, list.records) {
                switch item {
                case .value(let saved):
                    let checksums = operation.record.assetsInUse.compactMapValues(\.fileChecksum)
                    delivery.answers.append((upload, .accepted(tag: saved.recordChangeTag, checksums: checksums)))
                case .failure(let failure) where failure.serverErrorCode == .notFound:
                    delivery.answers.append((upload, .missing))
                case .failure(let failure): note(CKError(failure), about: upload, in: &delivery)
                }
            }
        } catch let error as CKError where Self.isRefusal(error) && ready.count > 1 {
            // One record may spoil a whole request, and halving finds it.
            let middle = ready.startIndex + ready.count / 2
            await post(ready[..<middle], into: &delivery)
            await post(ready[middle...], into: &delivery)
        } catch {
            note(error, about: first.upload, in: &delivery)
        }
    }

    private func note(_ error: any Error, about upload: Upload, in delivery: inout Delivery) {
        let error = error as? CKError ?? CKError(.internalError, userInfo: [NSLocalizedDescriptionKey: "\(error)"])
        if error.code == .serverRecordChanged {
            delivery.contested.append(upload.record.name)
        } else if Self.isRefusal(error) {
            delivery.answers.append(
                (upload, .refused(error.localizedDescription, isForQuota: error.code == .quotaExceeded)))
        } else {
            delivery.interruption = error
        }
    }

    /// Whether the fault lies with a record, and not with the moment or the account.
    private static func isRefusal(_ error: CKError) -> Bool {
        [
            .invalidArguments, .limitExceeded, .quotaExceeded, .permissionFailure, .referenceViolation,
            .serverRejectedRequest,
        ]
        .contains(error.code)
    }

    /// Uploads a record's assets, and makes the operation that changes only what the server lacks.
    private func operation(for upload: Upload) async throws -> ModifyRecords.Operation {
        let version = upload.record
        guard !upload.isDeletion else {
            return .init(.delete, Record(recordName: version.name, recordChangeTag: upload.tag))
        }
        let isNew = upload.tag == nil
        var fields = [CloudName.versions: Field(version.versions)]
        for field in upload.inlineFields {
            guard let cell = version.cells[field] else { continue }
            if case .inline(let value) = cell.content {
                fields[field] = Field(value, isEncrypted: cell.isEncrypted)
            } else if !isNew {
                fields[field] = Field(nil)
            }
            if !isNew, cell.isNothing || cell.bytes != nil { fields[field + CloudName.assetSuffix] = Field(nil) }
        }
        for field in upload.assetFields {
            fields[field] = Field(nil)
            fields[field + CloudName.assetSuffix] = Field(.asset(try await asset(for: field, of: version)))
        }
        return .init(
            isNew ? .create : .update,
            Record(recordName: version.name, recordType: version.type, recordChangeTag: upload.tag, fields: fields))
    }

    private func asset(for field: String, of version: SyncedRecord) async throws -> Asset {
        let bytes = version.cells[field]?.bytes ?? Data()
        guard bytes.count <= Self.assetBytes else {
            throw CKError(.limitExceeded, userInfo: [NSLocalizedDescriptionKey: "\(field) has more than 50 MB."])
        }
        let place = AssetPlace(
            recordType: version.type, recordName: version.name, fieldName: field + CloudName.assetSuffix)
        let answer: UploadTokens = try await connection.call(
            "assets/upload", in: .private, UploadTokens([place], zoneID: zone))
        return try await connection.upload(bytes, to: answer.tokens.first?.url ?? "")
    }
}
