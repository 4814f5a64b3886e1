import RootstockCloud
import RootstockSQLite
import RootstockWire

extension SyncPass {
    private typealias Page = (arrivals: Arrivals, syncToken: String, moreComing: Bool)

    /// Merges the zone's changes a page at a time, each in the transaction that advances the token.
    func fetch(since state: SyncState) async throws {
        var token = state.changeToken
        if token == nil, let former = state.formerToken { try await checkZone(against: former) }
        var next: Task<Page, any Error>? = page(after: token, of: state)
        defer { next?.cancel() }
        while let request = next {
            let page = try await withTaskCancellationHandler(
                operation: { try await request.value }, onCancel: { request.cancel() })
            // The next page is fetched and decoded while this one is merged.
            next = page.moreComing ? self.page(after: page.syncToken, of: state) : nil
            if replica.dependencies.isSerial { _ = await next?.result }

            try await update { [token] ledger in
                guard ledger.state.changeToken == token else { throw Overtaken() }
                try ledger.receive(page.arrivals)
                ledger.state.changeToken = page.syncToken
                ledger.state.formerToken = nil
                if !page.moreComing { try Self.finishFetch(in: ledger) }
            }
            token = page.syncToken
        }
        try await fetchHeld()
    }

    private static func finishFetch(in ledger: Ledger) throws {
        try Settlement(ledger: ledger).run()
        guard try ledger.connection.integer("SELECT count(*) FROM _rootstock_sync_held WHERE NOT is_lost") == 0 else {
            return
        }
        if ledger.state.isReconciling { ledger.state.lastReconciliation = Date(wireTimestamp: ledger.now) }
        ledger.state.isReconciling = false
        ledger.state.hasFetchedZone = true
    }

    /// Throws if the zone has been purged since a token. To reconcile with its successor would bring the data back.
    private func checkZone(against token: String) async throws {
        var request = FetchZoneChanges(zoneID: zone, syncToken: token, resultsLimit: 1)
        request.desiredKeys = []
        do {
            let _: ZoneChanges = try await connection.call("records/changes", in: .private, request)
        } catch let error as CKError where error.code == .changeTokenExpired && !error.isOfRecreatedZone {
            // The server has been restored, which is what reconciling is for.
        }
    }

    /// Tries again the records whose assets did not come. Each lookup also shows that the server is within reach.
    private func fetchHeld() async throws {
        let condition: SQL = retriesRefused ? "true" : "NOT is_lost"
        let names = try replica.read {
            try $0.connection.rows("SELECT name FROM _rootstock_sync_held WHERE \(condition)") { $0.text(at: 0) }
        }
        guard let names, !names.isEmpty else { return }
        for name in names { try await fetch([name]) }
        try await update { try Self.finishFetch(in: $0) }
    }

    private func page(after token: String?, of state: SyncState) -> Task<Page, any Error> {
        var request = FetchZoneChanges(zoneID: zone, syncToken: token, resultsLimit: replica.dependencies.batchSize)
        request.includeDeletedRecordTypes = true
        // Only so can a deleted record be told from one that the server has lost.
        request.includeAllDeletions = state.isReconciling
        return Task { [self, request] in
            let page: ZoneChanges = try await connection.call("records/changes", in: .private, request)
            return (try await arrivals(from: page.records, areFresh: false), page.syncToken, page.moreComing)
        }
    }

    /// Merges the server's versions of some records.
    func fetch(_ names: [String]) async throws {
        let list: RecordList = try await connection.call(
            "records/lookup", in: .private, LookupRecords(names, zoneID: zone))
        var arrivals = try await arrivals(from: list.records.compactMap { try? $0.get() }, areFresh: true)
        for case .failure(let failure) in list.records where failure.serverErrorCode == .notFound {
            arrivals.missing.append(failure.recordName ?? "")
        }
        try await update { [arrivals] in try $0.receive(arrivals) }
    }

    /// - Parameter areFresh: Whether the records have just been looked up. If not, an asset that the server lacks may
    ///   only have been replaced.
    private func arrivals(from records: [Record], areFresh: Bool) async throws -> Arrivals {
        var arrivals = Arrivals()
        // After one download has timed out, so might all the others.
        var interruption: CKError?
        for record in records {
            let name = record.recordName ?? ""
            if record.deleted == true {
                arrivals.deletions.append((name, record.deletedRecordType))
            } else if replica.layout.keeps(record.recordType ?? "") {
                do {
                    let assets = record.assetsInUse
                    let values = try await assets.isEmpty ? [:] : download(assets, of: name, unless: interruption)
                    arrivals.versions.append((SyncedRecord(record, largeValues: values), record.recordChangeTag))
                } catch let error as CKError where error.code != .operationCancelled {
                    let isMissing = error.code == .assetNotAvailable
                    if !isMissing { interruption = error }
                    let model = replica.layout.model(of: SyncedRecord(record, largeValues: [:]))?.local.title
                    let problem =
                        "The \(model ?? record.recordType ?? "") with the record name \(name) waits for a large value "
                        + "that cannot be fetched: \(error.localizedDescription)"
                    arrivals.held.append((name, problem, isMissing && areFresh))
                }
            }
        }
        return arrivals
    }

    /// Leaves out the bytes of those that the store has already.
    private func download(_ assets: [String: Asset], of name: String, unless interruption: CKError?) async throws
        -> [String: LargeValue]
    {
        let known = try replica.read { try $0.entries.entry(named: name).map { ($0.record.cells, $0.isAlive) } } ?? nil
        let (cells, isAlive) = known ?? ([:], true)
        var values: [String: LargeValue] = [:]
        for (field, asset) in assets.sorted(by: { $0.key < $1.key }) {
            let same = cells[field]?.large.flatMap {
                $0.checksum != nil && $0.checksum == asset.fileChecksum ? $0 : nil
            }
            if let same, isAlive {
                values[field] = same
                continue
            }
            if let interruption { throw interruption }
            do {
                let bytes = Self.offHeap(try await connection.contents(of: asset))
                values[field] = LargeValue(bytes, checksum: asset.fileChecksum)
            } catch CKError.assetNotAvailable where !isAlive {
                // Deleting its record is one way to be rid of a lost asset.
                values[field] = same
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
