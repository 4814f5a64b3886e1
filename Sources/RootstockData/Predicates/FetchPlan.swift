import RootstockSQLite

/// How a fetch's predicate and sort divide between SQL and Swift.
///
/// The context runs `SELECT … FROM table AS t0 WHERE condition ORDER BY ordering, t0._id`, restricted to the
/// fetched class. It judges models with unsaved changes of their own by `matches` and `compare` alone.
struct FetchPlan<Model: PersistentModel> {
    /// Lets through every stored row that matches, and exactly those unless `filtersInMemory`.
    private(set) var condition: SQL?
    /// The terms of `ORDER BY`. Empty if `sortsInMemory`.
    private(set) var ordering: [SQL] = []
    private(set) var filtersInMemory: Bool
    private(set) var sortsInMemory: Bool
    /// Every property, of any class, that the predicate or the sort reads. Nil if that cannot be known.
    private(set) var reads: Set<Property>?
    private let descriptor: FetchDescriptor<Model>

    /// - Parameter unsaved: The properties that have unsaved edits on some model. SQL must not read one of them
    ///   from any row but `t0`, because the store's value may be out of date.
    init(_ descriptor: FetchDescriptor<Model>, entity: EntityLayout, unsaved: Set<Property>) throws {
        self.descriptor = descriptor
        filtersInMemory = descriptor.predicate != nil
        sortsInMemory = !descriptor.sortBy.isEmpty
        reads = filtersInMemory || sortsInMemory ? nil : []
    }

    func matches(_ model: Model) throws -> Bool { try descriptor.predicate?.evaluate(model) ?? true }

    /// The order of the sort descriptors, which must be that of `ordering`. The context breaks ties.
    func compare(_ lhs: Model, _ rhs: Model) -> ComparisonResult {
        descriptor.sortBy.lazy.map { $0.compare(lhs, rhs) }.first { $0 != .orderedSame } ?? .orderedSame
    }
}

/// Called for each new connection, to add the functions and collations that plans use.
func installQueryFunctions(on connection: Connection) throws {}

extension FetchDescriptor: Equatable {
    /// Whether two descriptors are known to fetch the same models.
    public static func == (lhs: Self, rhs: Self) -> Bool {
        lhs.predicate == nil && rhs.predicate == nil && lhs.hasSameOptions(as: rhs)
    }
}
