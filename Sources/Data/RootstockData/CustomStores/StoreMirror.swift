/// What keeps an SQLite store in step with data that lives somewhere else.
protocol StoreMirror: AnyObject {
    /// The history that replaces the SQLite store's, if there is one.
    var history: (any HistoryProviding)? { get }
    var lastHistoryToken: (any HistoryToken)? { get }

    /// Brings in what a fetch needs. Returns the only keys that may match, or nil for any.
    func willFetch<Model>(_ descriptor: FetchDescriptor<Model>, in context: ModelContext) throws -> [Int64]?
    /// Brings in every model of a class, and all that they link to.
    func loadAll(of entity: EntityLayout, for context: ModelContext) throws
    /// Brings in what the delete rules and unique keys of a save need.
    func willSave(_ context: ModelContext) throws
    /// Passes changes on from inside their transaction. Throwing rolls it back.
    func willCommit(_ changes: ChangeSet, from source: ModelGraph?) throws
    /// Brings in what the other side changed as it saved.
    func didSave(_ context: ModelContext) throws
    func erase() throws
    func contextDidEnd(_ editingState: EditingState)

    func identifier(for key: Int64, of entity: EntityLayout) -> PersistentIdentifier
    func key(for identifier: PersistentIdentifier) -> Int64?
}
