/// An error from the data layer.
///
/// Errors of one kind are equal, so `catch SwiftDataError.modelValidationFailure` matches any failed validation.
/// The description names the model, the property and the way out.
public struct SwiftDataError: Error, Hashable, CustomStringConvertible, LocalizedError {
    private let kind: String
    private var explanation: String?

    private init(_ kind: String) { self.kind = kind }

    /// The same kind of error, with its cause.
    package func because(_ explanation: String) -> Self {
        var error = self
        error.explanation = explanation
        return error
    }

    /// What went wrong, and what to do about it.
    public var description: String { explanation ?? kind }
    /// The same text as ``description``.
    public var errorDescription: String? { description }

    /// Compares the kinds of two errors.
    public static func == (lhs: Self, rhs: Self) -> Bool { lhs.kind == rhs.kind }
    /// Hashes the error's kind.
    public func hash(into hasher: inout Hasher) { hasher.combine(kind) }
    /// Matches an error of this kind in a `catch` clause.
    public static func ~= (pattern: Self, error: any Error) -> Bool { pattern == error as? Self }

    /// A predicate cannot be evaluated.
    public static let unsupportedPredicate = Self("unsupportedPredicate")
    /// A key path does not lead to a stored property.
    public static let unsupportedKeyPath = Self("unsupportedKeyPath")
    /// A sort descriptor cannot be applied.
    public static let unsupportedSortDescriptor = Self("unsupportedSortDescriptor")
    /// Never thrown: batched fetches include unsaved changes.
    public static let includePendingChangesWithBatchSize = Self("includePendingChangesWithBatchSize")
    /// Never thrown: sorted identifier fetches include unsaved changes.
    public static let sortingPendingChangesWithIdentifiers = Self("sortingPendingChangesWithIdentifiers")
    /// Two configurations of a container share a name or a file.
    public static let duplicateConfiguration = Self("duplicateConfiguration")
    /// A configuration's name is too long for a file.
    public static let configurationFileNameTooLong = Self("configurationFileNameTooLong")
    /// A configuration's name cannot be a file name.
    public static let configurationFileNameContainsInvalidCharacters = Self(
        "configurationFileNameContainsInvalidCharacters")
    /// A configuration lists a model that its container does not have.
    public static let configurationSchemaNotFoundInContainerSchema = Self(
        "configurationSchemaNotFoundInContainerSchema")
    /// A store cannot be opened or migrated, or its schema is invalid.
    public static let loadIssueModelContainer = Self("loadIssueModelContainer")
    /// A change breaks a rule of the schema.
    public static let modelValidationFailure = Self("modelValidationFailure")
    /// A model does not belong to the context that it is used with.
    public static let missingModelContext = Self("missingModelContext")
    /// The store was written by a newer version of the app or of Rootstock.
    public static let backwardMigration = Self("backwardMigration")
    /// A model is not part of the container's schema.
    public static let unknownSchema = Self("unknownSchema")
    /// A store's record of its schema cannot be read.
    public static let unknownDataStoreSchema = Self("unknownDataStoreSchema")
    /// The history after a token is no longer complete.
    public static let historyTokenExpired = Self("historyTokenExpired")
    /// A history request does not suit the store.
    public static let invalidTransactionFetchRequest = Self("invalidTransactionFetchRequest")
    /// A change was saved to a store that does not allow saving.
    ///
    /// ```swift
    /// do {
    ///     try context.save()
    /// } catch SwiftDataError.readOnlyStore {
    ///     context.rollback()
    /// }
    /// ```
    public static let readOnlyStore = Self("readOnlyStore")
    /// Reading or writing a store failed, or it holds a value that its model cannot.
    ///
    /// ```swift
    /// do {
    ///     try context.save()
    /// } catch SwiftDataError.storageFailure {
    ///     print("The changes stay pending, for the next save.")
    /// }
    /// ```
    public static let storageFailure = Self("storageFailure")
}
