import RootstockSQLite

/// A position in the history of an SQLite store.
public struct DefaultHistoryToken: HistoryToken {
    /// The number of the last transaction, by store identifier.
    public let tokenValue: [String: Int64]?

    init(_ transaction: Int64, in store: String) { tokenValue = [store: transaction] }

    /// The number of the last transaction.
    public var id: Int { Int(tokenValue?.values.max() ?? 0) }
    /// The store that the position is in.
    public var storeIdentifier: String { tokenValue?.keys.min() ?? "" }

    /// Orders the positions of one store by time.
    public static func < (lhs: Self, rhs: Self) -> Bool {
        (lhs.id, lhs.storeIdentifier) < (rhs.id, rhs.storeIdentifier)
    }
}

/// One save to an SQLite store.
public struct DefaultHistoryTransaction: HistoryTransaction {
    /// The transaction's number within its store.
    public let transactionIdentifier: Int64
    /// When the save happened.
    public let timestamp: Date
    /// The `author` of the context that saved.
    public let author: String?
    /// The name of the program that saved.
    public let bundleIdentifier: String
    /// The number of the process that saved.
    public let processIdentifier: String
    let store: Store
    let encodedChanges: SQLValue

    /// The transaction's number within its store.
    public var id: Int64 { transactionIdentifier }
    /// The store that it changed.
    public var storeIdentifier: String { store.identifier }
    /// The history's position after it.
    public var token: DefaultHistoryToken { DefaultHistoryToken(id, in: storeIdentifier) }

    /// What it inserted, updated and deleted. Raw SQL leaves a transaction without any.
    public var changes: [HistoryChange] {
        var entries: [HistoryChange] = []
        for change in ChangeSet(decoding: encodedChanges, in: store).changes {
            entries += change.entity.type.modelClass.entries(for: change, of: id, from: entries.count)
        }
        return entries
    }

    /// Compares store and number.
    public static func == (lhs: Self, rhs: Self) -> Bool { lhs.token == rhs.token }
    /// Hashes the number.
    public func hash(into hasher: inout Hasher) { hasher.combine(id) }
}

/// The insertion of a model into an SQLite store.
public struct DefaultHistoryInsert<Model: PersistentModel>: HistoryInsert, Hashable {
    /// The change's number within its store.
    public let changeIdentifier: Int64
    /// The number of the transaction that it belongs to.
    public let transactionIdentifier: Int64
    /// The model that was inserted.
    public let changedPersistentIdentifier: PersistentIdentifier
}

/// An update of a model in an SQLite store.
public struct DefaultHistoryUpdate<Model: PersistentModel>: HistoryUpdate, Hashable {
    /// The change's number within its store.
    public let changeIdentifier: Int64
    /// The number of the transaction that it belongs to.
    public let transactionIdentifier: Int64
    /// The model that was updated.
    public let changedPersistentIdentifier: PersistentIdentifier
    let propertyIndexes: [Int]

    /// The attributes and relationships that changed.
    public var updatedAttributes: [any PartialKeyPath<Model> & Sendable] {
        // Key paths to properties capture nothing, so they are sendable although their type does not say so.
        propertyIndexes.map {
            unsafeBitCast(Model._$$type.keyPaths[$0], to: (any PartialKeyPath<Model> & Sendable).self)
        }
    }
}

/// The deletion of a model from an SQLite store.
public struct DefaultHistoryDelete<Model: PersistentModel>: HistoryDelete, Hashable {
    /// The change's number within its store.
    public let changeIdentifier: Int64
    /// The number of the transaction that it belongs to.
    public let transactionIdentifier: Int64
    /// The model that was deleted.
    public let changedPersistentIdentifier: PersistentIdentifier
    /// The values that were preserved.
    public let tombstone: HistoryTombstone<Model>
}

extension PersistentModel {
    fileprivate static func entries(for change: Change, of transaction: Int64, from first: Int) -> [HistoryChange] {
        change.keys.enumerated().map { offset, key in
            let (number, model) = (transaction << 32 + Int64(first + offset), change.entity.identifier(for: key))
            switch change.kind {
            case .insert:
                return .insert(
                    DefaultHistoryInsert<Self>(
                        changeIdentifier: number, transactionIdentifier: transaction, changedPersistentIdentifier: model
                    ))
            case .update:
                return .update(
                    DefaultHistoryUpdate<Self>(
                        changeIdentifier: number, transactionIdentifier: transaction,
                        changedPersistentIdentifier: model,
                        propertyIndexes: change.properties.map(\.index)))
            case .delete:
                return .delete(
                    DefaultHistoryDelete<Self>(
                        changeIdentifier: number, transactionIdentifier: transaction,
                        changedPersistentIdentifier: model,
                        tombstone: tombstone(offset < change.tombstones.count ? change.tombstones[offset] : [:])))
            }
        }
    }

    /// A value that a later version of the model can no longer read is left out.
    private static func tombstone(_ columns: [String: SQLValue]) -> HistoryTombstone<Self> {
        HistoryTombstone(
            values: _$$type.attributes.compactMap { attribute in
                guard let column = columns[attribute.name], column != .null,
                    let value = try? attribute.access.decode(column)
                else { return nil }
                return (attribute, (value as? any OptionalValue)?.wrappedValue ?? value)
            })
    }
}
