/// What the store tools do as a container opens.
package protocol OpeningTools {
    /// The stores to open. They differ from the app's only when `rootstock store` has started the app for a task.
    static func redirect(_ assignments: [StoreAssignment], of schema: Schema, plan: (any SchemaMigrationPlan.Type)?)
        -> [StoreAssignment]

    /// The copy to open in place of a file in Apple's format, imported now if need be. Nil for any other file.
    static func importedCopy(for configuration: ModelConfiguration) throws -> URL?
}

/// The engine's way to the tools, which are built on it and so cannot be imported here.
///
/// `RootstockStoreTools` conforms this type to ``OpeningTools``, and `SwiftData` links that module. Unlike a parameter
/// or a registration, that also reaches a `DefaultStore` that is opened before any container.
package enum StoreTools {
    static var linked: (any OpeningTools.Type)? { (self as Any.Type) as? any OpeningTools.Type }
}
