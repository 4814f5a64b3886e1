import RootstockSQLite

/// Makes the models for rows of one table's `selection`, or finds the instances that the context already has.
///
/// This is the inner loop of every fetch. Retaining an object costs about as much as reading a column, so it
/// works on plain numbers and pointers.
final class RowLoader {
    private let graph: ModelGraph
    private let entity: EntityLayout
    private let isShared: Bool
    private let identityMap: IdentityMap
    private let columns: Columns
    private let omitted: Set<Property>
    private let skipsUnreadable: Bool
    /// The context's pending changes, if they delete rows of this table that it has not loaded.
    private let dooming: PendingChanges?

    /// What to do with each attribute of one class.
    private struct Columns {
        var loaded: [EntityLayout.Selected]
        /// Those that load when they are read, and whose default value must therefore go.
        var cleared: [AttributeProperty]

        init(of entity: EntityLayout, omitting omitted: Set<Property>) {
            (loaded, cleared) = (entity.selectedAttributes, entity.externalAttributes)
            guard !omitted.isEmpty else { return }
            loaded.removeAll { omitted.contains(entity.type.properties[$0.index]) }
            cleared += entity.attributes.filter { omitted.contains($0) && ($0.hasDefault || $0.isOptional) }
        }
    }

    /// - Parameters:
    ///   - omitted: Attributes that the query does not select.
    ///   - skipsUnreadable: Whether a row with an unreadable value is reported and left out, instead of failing all.
    init(graph: ModelGraph, entity: EntityLayout, omitted: Set<Property> = [], skipsUnreadable: Bool = false) {
        self.skipsUnreadable = skipsUnreadable
        dooming = graph.context.flatMap { $0.pending.doomedRows.concerns(entity) ? $0.pending : nil }
        self.graph = graph
        self.entity = entity
        self.omitted = omitted
        columns = Columns(of: entity, omitting: omitted)
        isShared = entity.table.isShared
        if !omitted.isEmpty { graph.hasPartialModels = true }
        identityMap = graph.identityMaps[entity.type.index] ?? IdentityMap()
    }

    /// The models of all the remaining rows.
    func models<Model: PersistentModel>(for rows: Statement, sortedBy sort: TextSort?, as _: Model.Type) throws
        -> [Model]
    {
        // Code that is generic over an app's class is not specialized, so it must not run for each row.
        let objects = try retainedObjects(for: rows, sortedBy: sort)
        // Without capacity, the initializer below writes to the empty array that all threads share.
        guard !objects.isEmpty else { return [] }
        return [Model](unsafeUninitializedCapacity: objects.count) { buffer, count in
            objects.withUnsafeBytes { UnsafeMutableRawBufferPointer(buffer).copyMemory(from: $0) }
            count = objects.count
        }
    }

    private func retainedObjects(for rows: Statement, sortedBy sort: TextSort?) throws -> [Unmanaged<AnyObject>] {
        var objects: [Unmanaged<AnyObject>?] = []
        func add() throws { objects.append(try record(for: rows).map { .passRetained($0.object) }) }
        do {
            if let sort { return try sort.positions(of: rows) { try add() }.compactMap { objects[$0] } }
            while try rows.step() { try add() }
        } catch {
            for object in objects { object?.release() }
            throw error
        }
        return objects.compactMap { $0 }
    }

    /// Nil for a row of a hidden class, and for one that is skipped.
    @inline(__always)
    func record(for row: Statement) throws -> _Record? {
        let key = row.integer(at: 0)
        if key <= identityMap.highestKey, let loaded = graph.sharedLock.withLock({ identityMap.record(for: key) }) {
            return loaded
        }
        do {
            guard isShared else { return try load(row, key, as: entity, columns) }
            guard let subclass = try entity.store.visibleEntity(ofRow: row, in: entity) else { return nil }
            return try load(row, key, as: subclass, Columns(of: subclass, omitting: omitted))
        } catch let error as SwiftDataError where skipsUnreadable {
            graph.failedRead.report(error)
            return nil
        }
    }

    @inline(__always)
    private func load(_ row: Statement, _ key: Int64, as entity: EntityLayout, _ columns: Columns) throws -> _Record {
        let record = entity.type.makeBlank()
        let (address, handle) = (record.address, row.handle)
        record.state.pointee.graph = .passRetained(graph)
        record.key = key
        record.flags = .stored
        for selected in columns.loaded {
            let slot = address + selected.offset
            if selected.fastColumn?.load(slot, isOptional: selected.isOptional, from: handle, column: selected.column)
                != true
            {
                try loadSlowly(selected, of: record, from: row)
            }
        }
        for attribute in columns.cleared { attribute.access.unload(address + attribute.offset) }
        for offset in entity.defaultedLists {
            (address + offset).assumingMemoryBound(to: ToManyStorage.self).pointee.list = nil
        }
        for selected in entity.selectedLinks {
            let link = (address + selected.offset).assumingMemoryBound(to: ToOneStorage.self)
            link.pointee = ToOneStorage(key: row.integer(at: selected.column))
        }
        graph.sharedLock.withLock { identityMap.insert(record) }
        if let dooming, dooming.doomedRows.contains(key, of: entity) {
            record.flags.insert(.deleted)
            dooming.deleted.append(record)
        }
        return record
    }

    @inline(never)
    private func loadSlowly(_ selected: EntityLayout.Selected, of record: _Record, from row: Statement) throws {
        try record.attributeProperty(at: selected.index).load(row.value(at: selected.column), into: record)
    }
}
