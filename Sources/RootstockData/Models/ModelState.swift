/// The bookkeeping that `@Model` keeps inside each instance. Not for direct use.
public struct _ModelState: ~Copyable {
    struct Flags: OptionSet {
        let rawValue: UInt8

        /// The model has a row.
        static let stored = Self(rawValue: 1 << 0)
        /// These three say which of the context's lists of pending changes count the model.
        static let inserted = Self(rawValue: 1 << 1)
        static let changed = Self(rawValue: 1 << 2)
        static let deleted = Self(rawValue: 1 << 3)
        /// The model's row no longer exists. It keeps its last values.
        static let gone = Self(rawValue: 1 << 4)
        /// A rollback detached the model, and it may hold links that their targets have forgotten.
        static let rolledBack = Self(rawValue: 1 << 5)
    }

    /// Nil until the instance is first used.
    @usableFromInline unowned(unsafe) var type: _ModelType?
    var graph: ModelGraph?
    var extras: ModelExtras?
    /// The row's key, or 0 before the first save.
    var key: Int64 = 0
    /// Which of the first 32 properties have unsaved changes. `extras` has the rest.
    var changedBits: UInt32 = 0
    var flags: Flags = []

    /// Creates the state of a model that belongs to no context.
    public init() {}

    deinit {
        if key != 0, let graph, let type { graph.forget(key, of: type) }
    }
}

/// The state that most models never need.
final class ModelExtras {
    var registrar: ObservationRegistrar?
    /// The number of the temporary identifier, if one was handed out.
    var token: UInt64?
    var changedBeyondBits: Set<Int> = []
    /// The model that took over when this one turned out to have its unique key.
    var survivor: _Record?
}
