import RootstockCloud
import RootstockWire

extension SyncPass {
    private typealias LargeValues = [String: [String: LargeValue]]

    /// Merges the zone's changes a page at a time, each in the transaction that advances the token.
    func fetch(since state: SyncState) async throws {
        var token = state.changeToken
        var moreComing = true
        while moreComing {
            var request = FetchZoneChanges(zoneID: zone, syncToken: token, resultsLimit: replica.surroundings.batchSize)
            request.includeDeletedRecordTypes = true
            // Only so can a deleted record be told from one that the server has lost.
            request.includeAllDeletions = state.isReconciling
            let page: ZoneChanges = try await connection.call("records/changes", in: .private, request)
            let downloads = try await download(assetsOf: page.records)
            try await update { [token] ledger in
                guard ledger.state.changeToken == token else { throw Overtaken() }
                try ledger.receive(page.records, largeValues: downloads)
                ledger.state.changeToken = page.syncToken
                guard !page.moreComing else { return }
                try Settlement(ledger: ledger).run()
                if ledger.state.isReconciling { ledger.state.lastReconciliation = Date(wireTimestamp: ledger.now) }
                ledger.state.isReconciling = false
            }
            token = page.syncToken
            moreComing = page.moreComing
        }
    }

    /// Merges the server's versions of some records, which it would not let this store replace.
    func fetch(_ names: [String]) async throws {
        let list: RecordList = try await connection.call(
            "records/lookup", in: .private, LookupRecords(names, zoneID: zone))
        let records = list.records.compactMap { try? $0.get() }
        let downloads = try await download(assetsOf: records)
        try await update { try $0.receive(records, largeValues: downloads) }
    }

    private func download(assetsOf records: [Record]) async throws -> LargeValues {
        var values: LargeValues = [:]
        for record in records where replica.layout.keeps(record.recordType ?? "") {
            let assets = record.assetsInUse
            guard !assets.isEmpty, let name = record.recordName else { continue }
            let known = try replica.read { try $0.entries.entry(named: name)?.record.cells } ?? nil
            for (field, asset) in assets.sorted(by: { $0.key < $1.key }) {
                if let value = known?[field]?.large, value.checksum != nil, value.checksum == asset.fileChecksum {
                    values[name, default: [:]][field] = value
                } else {
                    let bytes = Self.offHeap(try await connection.contents(of: asset))
                    values[name, default: [:]][field] = LargeValue(bytes, checksum: asset.fileChecksum)
                }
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
