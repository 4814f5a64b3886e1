import RootstockCloud
import RootstockWire

extension SyncPass {
    private typealias Page = (arrivals: Arrivals, syncToken: String, moreComing: Bool)

    /// Merges the zone's changes a page at a time, each in the transaction that advances the token.
    func fetch(since state: SyncState) async throws {
        var token = state.changeToken
        var next: Task<Page, any Error>? = page(after: token, of: state)
        defer { next?.cancel() }
        while let request = next {
            let page = try await withTaskCancellationHandler(
                operation: { try await request.value }, onCancel: { request.cancel() })
            // The next page is fetched and decoded while this one is merged.
            next = page.moreComing ? self.page(after: page.syncToken, of: state) : nil
            if replica.surroundings.isSerial { _ = await next?.result }

            try await update { [token] ledger in
                guard ledger.state.changeToken == token else { throw Overtaken() }
                try ledger.receive(page.arrivals)
                ledger.state.changeToken = page.syncToken
                guard !page.moreComing else { return }
                try Settlement(ledger: ledger).run()
                if ledger.state.isReconciling { ledger.state.lastReconciliation = Date(wireTimestamp: ledger.now) }
                ledger.state.isReconciling = false
                ledger.state.hasFetchedZone = true
            }
            token = page.syncToken
        }
    }

    private func page(after token: String?, of state: SyncState) -> Task<Page, any Error> {
        var request = FetchZoneChanges(zoneID: zone, syncToken: token, resultsLimit: replica.surroundings.batchSize)
        request.includeDeletedRecordTypes = true
        // Only so can a deleted record be told from one that the server has lost.
        request.includeAllDeletions = state.isReconciling
        return Task { [self, request] in
            let page: ZoneChanges = try await connection.call("records/changes", in: .private, request)
            return (try await arrivals(from: page.records), page.syncToken, page.moreComing)
        }
    }

    /// Merges the server's versions of some records, which it would not let this store replace.
    func fetch(_ names: [String]) async throws {
        let list: RecordList = try await connection.call(
            "records/lookup", in: .private, LookupRecords(names, zoneID: zone))
        let arrivals = try await arrivals(from: list.records.compactMap { try? $0.get() })
        try await update { try $0.receive(arrivals) }
    }

    private func arrivals(from records: [Record]) async throws -> Arrivals {
        var arrivals = Arrivals()
        for record in records {
            if record.deleted == true {
                arrivals.deletions.append((record.recordName ?? "", record.deletedRecordType))
            } else if replica.layout.keeps(record.recordType ?? "") {
                let assets = record.assetsInUse
                let values = try await assets.isEmpty ? [:] : download(assets, of: record.recordName ?? "")
                arrivals.versions.append((SyncedRecord(record, largeValues: values), record.recordChangeTag))
            }
        }
        return arrivals
    }

    /// Leaves out the bytes of those that the store has already.
    private func download(_ assets: [String: Asset], of name: String) async throws -> [String: LargeValue] {
        let known = try replica.read { try $0.entries.entry(named: name)?.record.cells } ?? nil
        var values: [String: LargeValue] = [:]
        for (field, asset) in assets.sorted(by: { $0.key < $1.key }) {
            if let value = known?[field]?.large, value.checksum != nil, value.checksum == asset.fileChecksum {
                values[field] = value
            } else {
                let bytes = Self.offHeap(try await connection.contents(of: asset))
                values[field] = LargeValue(bytes, checksum: asset.fileChecksum)
            }
        }
        return values
    }

    /// The same bytes, mapped from a file without a name, so that a page of photos need not fit in memory.
    private static func offHeap(_ data: Data) -> Data {
        var path = Array(FileManager.default.temporaryDirectory.appending(path: "rootstock-XXXXXX").path.utf8CString)
        let descriptor = mkstemp(&path)
        guard descriptor >= 0 else { return data }
        unlink(path)
        let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        guard (try? file.write(contentsOf: data)) != nil,
            let start = mmap(nil, data.count, PROT_READ, MAP_PRIVATE, descriptor, 0), start != MAP_FAILED
        else { return data }
        return Data(bytesNoCopy: start, count: data.count, deallocator: .unmap)
    }
}
