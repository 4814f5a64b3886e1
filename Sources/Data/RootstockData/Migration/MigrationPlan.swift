/// One version of an app's models.
public protocol VersionedSchema: SendableMetatype {
    /// The models of this version.
    static var models: [any PersistentModel.Type] { get }
    /// This version's number.
    static var versionIdentifier: Schema.Version { get }
}

/// The versions that an app's store may have, and how to get from each to the next.
public protocol SchemaMigrationPlan: SendableMetatype {
    /// Every version, oldest first.
    static var schemas: [any VersionedSchema.Type] { get }
    /// The steps between versions. Where there is none, the migration is inferred.
    static var stages: [MigrationStage] { get }
}

/// A step from one version of a schema to a later one.
public enum MigrationStage: Sendable {
    /// A step whose changes are inferred.
    case lightweight(fromVersion: any VersionedSchema.Type, toVersion: any VersionedSchema.Type)

    /// A step with code of its own: `willMigrate` sees the old models, and `didMigrate` the new.
    /// What either leaves unsaved is saved.
    @preconcurrency case custom(
        fromVersion: any VersionedSchema.Type, toVersion: any VersionedSchema.Type,
        willMigrate: (@Sendable (_ context: ModelContext) throws -> Void)?,
        didMigrate: (@Sendable (_ context: ModelContext) throws -> Void)?)

    var versions: (from: any VersionedSchema.Type, to: any VersionedSchema.Type) {
        switch self {
        case .lightweight(let from, let to), .custom(let from, let to, _, _): (from, to)
        }
    }
}
