import RootstockSQLite

/// A record before and after a write.
struct RecordChange {
    let old: StoredRecord?
    let new: StoredRecord
    /// The bytes that its request has added, up to and with this change.
    let growth: Int
}

extension Database {
    package func modify(_ request: ModifyRecords) throws -> RecordList {
        try checkCount(request.operations.count, of: "operations")
        var operations = request.operations
        for index in operations.indices where operations[index].record.recordName == nil {
            operations[index].record.recordName = UUID().uuidString
        }
        guard Set(operations.map(\.record.recordName)).count == operations.count else {
            throw badRequest("A request may have only one operation for each record.")
        }
        let batch = try RecordBatch(database: self, zone: zone(request.zoneID), keys: request.desiredKeys)
        let results =
            try request.atomic != false && !batch.zone.isDefault
            ? batch.runAtomically(operations) : batch.run(operations)
        try batch.finish(sparing: request.apnsToken)
        return RecordList(results)
    }
}

/// The operations of one `records/modify`.
private final class RecordBatch {
    private struct Abandoned: Error { let results: [Item<Record>] }

    private static let cascadeLimit = 750

    let zone: StoredZone
    private let database: Database
    private let keys: [String]?
    private let quota: Quota?
    private var changes: [RecordChange] = []
    private var session: any Session { database.session }
    private var growth: Int { changes.last?.growth ?? 0 }

    init(database: Database, zone: StoredZone, keys: [String]?) throws {
        self.database = database
        self.zone = zone
        self.keys = keys
        quota = try database.scope == .private ? database.session.quota(around: zone.id) : nil
    }

    func run(_ operations: [ModifyRecords.Operation]) throws -> [Item<Record>] {
        var results = try operations.map(run)
        // A reference may wait for its target, a deletion for its referrers, and growth for room, later in the request.
        var progress = changes.count
        while progress > 0 {
            let before = changes.count
            for index in results.indices.reversed() {
                if case .failure(let failure) = results[index],
                    [.validatingReferenceError, .quotaExceeded].contains(failure.serverErrorCode)
                {
                    results[index] = try run(operations[index])
                }
            }
            progress = changes.count - before
        }
        return results
    }

    func runAtomically(_ operations: [ModifyRecords.Operation]) throws -> [Item<Record>] {
        let space = database.space
        do {
            return try session.attempt {
                let results = try run(operations)
                guard results.allSatisfy({ (try? $0.get()) != nil }) else { throw Abandoned(results: results) }
                return results
            }
        } catch let abandoned as Abandoned {
            changes = []
            database.space = space
            return abandoned.results.map { result in
                guard case .value(let record) = result else { return result }
                var failure = Failure(
                    .atomicError, "Another operation of this atomic request failed, so nothing was written.")
                failure.recordName = record.recordName
                return .failure(failure)
            }
        }
    }

    func finish(sparing device: String?) throws {
        guard !changes.isEmpty else { return }
        if database.scope == .private {
            let clock = changes.last?.new.clock ?? zone.clock
            try session.execute("UPDATE zones SET clock = \(clock), bytes = bytes + \(growth) WHERE id = \(zone.id)")
        }
        for link in changes.flatMap({ $0.old?.links ?? [] }) where link.action == .asset {
            try session.freeIfUnused(asset: link.target)
        }
        try database.announce(changes, in: zone, sparing: device)
    }

    private func run(_ operation: ModifyRecords.Operation) throws -> Item<Record> {
        let (name, count) = (operation.record.recordName ?? "", changes.count)
        let result = try database.item({ $0.recordName = name }, { try apply(operation, to: name) })
        if case .failure = result { changes.removeLast(changes.count - count) }
        return result
    }

    private func apply(_ operation: ModifyRecords.Operation, to name: String) throws -> Record {
        let (kind, given) = (operation.operationType, operation.record)
        let old = try session.record(name, in: zone.id)
        if let old {
            guard kind != .create else { throw Failure(.exists, "A record with this name exists.") }
            try database.require(.write, on: old.type, createdBy: old.created.userRecordName)
        }
        if [.update, .replace, .delete].contains(kind) {
            guard let tag = given.recordChangeTag else {
                throw badRequest("The operation '\(kind)' needs the record's recordChangeTag.")
            }
            guard let old else { throw Failure(.notFound, "The zone \(zone.name) has no such record.") }
            guard tag == old.tag else { throw Failure(.conflict, "The record has changed since this recordChangeTag.") }
        }
        if [.delete, .forceDelete].contains(kind) {
            if let old { try delete(old) }
            return Record(recordName: name, deleted: true)
        }
        var record = try old ?? blank(name, type: given.recordType)
        guard given.recordType ?? record.type == record.type else {
            throw badRequest("The record is a \(record.type), and cannot change its type.")
        }
        if [.replace, .forceReplace].contains(kind) { (record.fields, record.parent) = ([:], nil) }
        if let parent = given.parent?.recordName { record.parent = parent.isEmpty ? nil : parent }
        try database.set(given.fields ?? [:], in: &record, zone: zone)
        for link in record.links.subtracting(old?.links ?? []) { try check(link, from: name) }
        record = try write(record, replacing: old)
        // Someone who may write but not read learns only what they sent.
        let mayRead = database.allows(.read, on: record.type, createdBy: record.created.userRecordName)
        return try database.present(
            record, in: zone, keys: mayRead ? operation.desiredKeys ?? keys : Array((given.fields ?? [:]).keys))
    }

    private func blank(_ name: String, type: String?) throws -> StoredRecord {
        guard let type else { throw badRequest("A new record needs a recordType.") }
        guard type != Schema.userType else {
            throw Failure(.accessDenied, "A Users record comes with an account, and cannot be created.")
        }
        try checkName(name, of: "record")
        try database.require(.create, on: type, createdBy: database.caller.user)
        return StoredRecord(
            zone: zone.id, name: name, type: type, stamp: Stamp(timestamp: now, userRecordName: database.author))
    }

    private func check(_ link: Link, from source: String) throws {
        if link.action == .validate, link.target != source, try session.record(link.target, in: zone.id) == nil {
            throw Failure(
                .validatingReferenceError, "The record refers to \(link.target.prefix(300)), which does not exist.")
        }
        if link.action == .deleteSelf,
            try session.sources(of: link, in: zone.id, limit: Self.cascadeLimit).count == Self.cascadeLimit
        {
            throw Failure(
                .badRequest, "\(link.target.prefix(300)) already has \(Self.cascadeLimit) DELETE_SELF references.",
                detail: .limitExceeded)
        }
    }

    private func delete(_ root: StoredRecord) throws {
        guard root.type != Schema.userType else {
            throw Failure(.accessDenied, "A Users record lasts as long as its account.")
        }
        var (pending, deleted) = ([root.name], [String]())
        while let name = pending.popLast() {
            guard let old = try session.record(name, in: zone.id), old.type != Schema.userType else { continue }
            var tombstone = old
            (tombstone.isDeleted, tombstone.fields, tombstone.parent) = (true, [:], nil)
            _ = try write(tombstone, replacing: old)
            deleted.append(name)
            pending += try session.sources(of: Link(target: name, action: .deleteSelf), in: zone.id, limit: .max)
        }
        for name in deleted
        where try !session.sources(of: Link(target: name, action: .validate), in: zone.id, limit: 1).isEmpty {
            throw Failure(
                .validatingReferenceError, "\(name) is the parent or the validated reference of another record.")
        }
    }

    private func write(_ changed: StoredRecord, replacing old: StoredRecord?) throws -> StoredRecord {
        var record = changed
        try record.encodeFields()
        let gain = record.size - (old?.size ?? 0)
        try quota?.check(growth: gain, after: growth)
        record.tag = String(UInt64.random(in: 0 ... .max), radix: 36)
        if old != nil { record.modified = Stamp(timestamp: now, userRecordName: database.author) }
        record.clock = zone.isDefault ? nil : database.tick()
        try session.store(record, replacing: old, as: database.space.schema.types[record.type])
        changes.append(RecordChange(old: old, new: record, growth: growth + gain))
        return record
    }
}
