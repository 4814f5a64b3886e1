/// The settings of one kind of store.
public protocol DataStoreConfiguration: Hashable {
    associatedtype Store: DataStore where Store.Configuration == Self

    /// The configuration's name.
    var name: String { get }
    /// The models that the store holds. The container fills this in if it is nil.
    var schema: Schema? { get set }
    /// Throws if the settings cannot work.
    func validate() throws
}

extension DataStoreConfiguration {
    /// Accepts any settings.
    public func validate() throws {}
}

/// A place to keep models other than Rootstock's SQLite file. A container calls its store one request at a time.
public protocol DataStore: AnyObject {
    associatedtype Configuration: DataStoreConfiguration where Configuration.Store == Self
    associatedtype Snapshot: DataStoreSnapshot

    /// Opens the store.
    init(_ configuration: Configuration, migrationPlan: (any SchemaMigrationPlan.Type)?) throws
    /// The name of this store in its models' identifiers.
    var identifier: String { get }
    /// The models that it holds.
    var schema: Schema { get }
    /// Its settings.
    var configuration: Configuration { get }

    /// The snapshots that match a request. Throw ``DataStoreError/preferInMemoryFilter`` or
    /// ``DataStoreError/preferInMemorySort`` to be asked again without that part.
    func fetch<T>(_ request: DataStoreFetchRequest<T>) throws -> DataStoreFetchResult<T, Snapshot>
    /// Writes changes, and gives each inserted snapshot a permanent identifier.
    func save(_ request: DataStoreSaveChangesRequest<Snapshot>) throws -> DataStoreSaveChangesResult<Snapshot>
    /// The number of snapshots that match a request.
    func fetchCount<T>(_ request: DataStoreFetchRequest<T>) throws -> Int
    /// The identifiers of the snapshots that match a request.
    func fetchIdentifiers<T>(_ request: DataStoreFetchRequest<T>) throws -> [PersistentIdentifier]
    /// Those of these snapshots that the store has at hand.
    func cachedSnapshots(for persistentIdentifiers: [PersistentIdentifier], editingState: EditingState) throws
        -> [PersistentIdentifier: Snapshot]
    /// Called before a context's first request.
    func initializeState(for editingState: EditingState)
    /// Called when a context that made requests is released.
    func invalidateState(for editingState: EditingState)
    /// Deletes everything.
    func erase() throws
}

extension DataStore {
    /// Counts the result of ``fetch(_:)``.
    public func fetchCount<T>(_ request: DataStoreFetchRequest<T>) throws -> Int { try fetchIdentifiers(request).count }

    /// Takes the identifiers from the result of ``fetch(_:)``.
    public func fetchIdentifiers<T>(_ request: DataStoreFetchRequest<T>) throws -> [PersistentIdentifier] {
        try fetch(request).fetchedSnapshots.map(\.persistentIdentifier)
    }

    /// Has none.
    public func cachedSnapshots(for persistentIdentifiers: [PersistentIdentifier], editingState: EditingState) throws
        -> [PersistentIdentifier: Snapshot]
    { [:] }

    /// Keeps no state for a context.
    public func initializeState(for editingState: EditingState) {}
    /// Keeps no state for a context.
    public func invalidateState(for editingState: EditingState) {}
    /// Throws ``DataStoreError/unsupportedFeature``.
    public func erase() throws { throw DataStoreError.unsupportedFeature }
}

/// A store that can delete by predicate.
public protocol DataStoreBatching: DataStore {
    /// Deletes the models that match a request.
    func delete<T>(_ request: DataStoreBatchDeleteRequest<T>) throws
}

/// The values of one model, as a store sees them. It is coded with ``DataStoreSnapshotCodingKey``.
public protocol DataStoreSnapshot: Codable, Sendable {
    /// Takes a model's values, and adds the models that it links to to `relatedBackingDatas`.
    init(from: any BackingData, relatedBackingDatas: inout [PersistentIdentifier: any BackingData])
    /// The model's identifier.
    var persistentIdentifier: PersistentIdentifier { get }
    /// A copy under another identifier, with the identifiers in its links replaced.
    func copy(
        persistentIdentifier: PersistentIdentifier, remappedIdentifiers: [PersistentIdentifier: PersistentIdentifier]?
    ) -> Self
}

/// A value that a snapshot can hold.
public typealias DataStoreSnapshotValue = Codable & Sendable

/// A key of an encoded snapshot.
public enum DataStoreSnapshotCodingKey: CodingKey {
    /// The model's identifier.
    case persistentIdentifier
    /// The property with this name.
    case modeledProperty(String)

    /// The key with this name.
    public init?(stringValue: String) {
        self = stringValue == "persistentIdentifier" ? .persistentIdentifier : .modeledProperty(stringValue)
    }

    /// Always nil.
    public init?(intValue: Int) { nil }

    /// The key's name.
    public var stringValue: String {
        if case .modeledProperty(let name) = self { name } else { "persistentIdentifier" }
    }
    /// Always nil.
    public var intValue: Int? { nil }
}

/// What a store throws to decline a request.
public enum DataStoreError: Error {
    /// The store cannot do this at all.
    case unsupportedFeature
    /// The context should apply the predicate.
    case preferInMemoryFilter
    /// The context should apply the sort descriptors.
    case preferInMemorySort
    /// The predicate makes no sense to the store.
    case invalidPredicate
}
