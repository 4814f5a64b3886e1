/// A position in a store's history.
public protocol HistoryToken: Comparable, Codable, Hashable, Identifiable, Sendable {
    associatedtype TokenType: Codable, Hashable, Sendable

    /// The position, in the store's own terms.
    var tokenValue: TokenType? { get }
    /// The store that the position is in.
    var storeIdentifier: String { get }
}

extension HistoryToken {
    /// The empty string, for a token that does not know its store.
    public var storeIdentifier: String { "" }
}

/// The changes of one save.
public protocol HistoryTransaction: Hashable, Identifiable, Sendable {
    associatedtype TransactionIdentifier: Comparable, Hashable, Sendable
    associatedtype TokenType: HistoryToken

    /// When the save happened.
    var timestamp: Date { get }
    /// What it inserted, updated and deleted.
    var changes: [HistoryChange] { get }
    /// The history's position after it.
    var token: TokenType { get }
    /// Its number within its store.
    var transactionIdentifier: TransactionIdentifier { get }
    /// The store that it changed.
    var storeIdentifier: String { get }
    /// The `author` of the context that saved.
    var author: String? { get }
}

/// What one save did to one model.
public enum HistoryChange: Sendable {
    /// The model was inserted.
    case insert(any HistoryInsert)
    /// The model was updated.
    case update(any HistoryUpdate)
    /// The model was deleted.
    case delete(any HistoryDelete)

    /// The model that changed.
    public var changedPersistentIdentifier: PersistentIdentifier {
        switch self {
        case .insert(let change): change.changedPersistentIdentifier
        case .update(let change): change.changedPersistentIdentifier
        case .delete(let change): change.changedPersistentIdentifier
        }
    }
}

/// What inserts, updates and deletes have in common. Not for direct use.
public protocol _HistoryEntry: Sendable {
    associatedtype ChangeIdentifier: Comparable, Hashable, Sendable
    associatedtype TransactionIdentifier: Comparable, Hashable, Sendable

    /// The change's number within its store.
    var changeIdentifier: ChangeIdentifier { get }
    /// The number of the transaction that it belongs to.
    var transactionIdentifier: TransactionIdentifier { get }
    /// The model that changed.
    var changedPersistentIdentifier: PersistentIdentifier { get }
}

/// The insertion of a model.
public protocol HistoryInsert<Model>: _HistoryEntry {
    associatedtype Model: PersistentModel
}

/// An update of a model.
public protocol HistoryUpdate<Model>: _HistoryEntry {
    associatedtype Model: PersistentModel
    /// The key path of a property that changed.
    typealias PropertyUpdate = PartialKeyPath<Model> & Sendable

    /// The attributes and relationships that changed.
    var updatedAttributes: [any PartialKeyPath<Model> & Sendable] { get }
}

/// The deletion of a model.
public protocol HistoryDelete<Model>: _HistoryEntry {
    associatedtype Model: PersistentModel

    /// The values that were preserved.
    var tombstone: HistoryTombstone<Model> { get }
}

/// The last values of a deleted model's `.preserveValueOnDeletion` attributes.
public struct HistoryTombstone<Model: PersistentModel>: Sequence, Hashable, @unchecked Sendable {
    // The values are decoded copies that nothing else refers to.
    let values: [(property: Property, value: Any)]

    /// The preserved value of a property, or nil if it has none.
    public subscript(keyPath: PartialKeyPath<Model>) -> (any Sendable)? {
        let property = Model._$$type.property(for: keyPath)
        // `Sendable` leaves no trace at run time, so the two existentials are one type there.
        return values.first { $0.property === property }.map { unsafeBitCast($0.value, to: (any Sendable).self) }
    }

    /// Iterates over the preserved values, in the order of their properties.
    public func makeIterator() -> IndexingIterator<[Any]> { values.map(\.value).makeIterator() }

    /// Compares the preserved values, as they are stored.
    public static func == (lhs: Self, rhs: Self) -> Bool {
        lhs.values.elementsEqual(rhs.values) { lhs, rhs in
            let access = (lhs.property as? AttributeProperty)?.access
            return lhs.property === rhs.property && (try? access?.encode(lhs.value)) == (try? access?.encode(rhs.value))
        }
    }

    /// Hashes which properties were preserved.
    public func hash(into hasher: inout Hasher) { hasher.combine(values.map(\.property)) }
}

/// Which transactions of a history to fetch or delete.
public struct HistoryDescriptor<TransactionType: HistoryTransaction> {
    /// The condition that a transaction must meet. Nil matches all.
    public var predicate: Predicate<TransactionType>?
    /// The order of the results. Oldest first if empty.
    public var sortBy: [SortDescriptor<TransactionType>]
    /// The most transactions to return, where 0 means no limit.
    public var fetchLimit: UInt64 = 0

    /// Creates a descriptor.
    public init(predicate: Predicate<TransactionType>? = nil, sortBy: [SortDescriptor<TransactionType>] = []) {
        self.predicate = predicate
        self.sortBy = sortBy
    }
}

/// A store that keeps a history.
public protocol HistoryProviding {
    associatedtype HistoryType: HistoryTransaction

    /// The type of the store's transactions.
    static var historyType: HistoryType.Type { get }
    /// The transactions that match a descriptor.
    func fetchHistory(_ descriptor: HistoryDescriptor<HistoryType>) throws -> [HistoryType]
    /// Removes the transactions that match a descriptor.
    func deleteHistory(_ descriptor: HistoryDescriptor<HistoryType>) throws
}
