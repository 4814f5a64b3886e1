import RootstockSupport

/// A configuration and the models that its store holds.
package struct StoreAssignment {
    package let configuration: any DataStoreConfiguration
    package let types: [_ModelType]

    package init(configuration: any DataStoreConfiguration, types: [_ModelType]) {
        self.configuration = configuration
        self.types = types
    }

    /// Gives each model to the first configuration that lists it, or else to the first that lists none.
    static func divide(_ schema: Schema, among configurations: [any DataStoreConfiguration]) throws -> [StoreAssignment]
    {
        try check(configurations, against: schema)
        func owner(of type: _ModelType) -> Int {
            configurations.firstIndex { $0.schema?.entitiesByName[type.root.name] != nil }
                ?? configurations.firstIndex { $0.schema == nil } ?? 0
        }
        for relationship in schema.types.flatMap(\.relationships) {
            guard owner(of: relationship.owner) != owner(of: relationship.destination) else { continue }
            throw SwiftDataError.loadIssueModelContainer.because(
                "\(relationship.path) links to \(relationship.destination.name), which is in another store. "
                    + "List both models in one configuration.")
        }
        return configurations.enumerated().compactMap { index, configuration in
            let types = schema.types.filter { owner(of: $0) == index }
            guard !types.isEmpty else { return nil }
            var configuration = configuration
            configuration.schema =
                configuration.schema
                ?? (configurations.count == 1 ? schema : Schema(types.map(\.modelClass), version: schema.version))
            return StoreAssignment(configuration: configuration, types: types)
        }
    }

    func open(in schema: Schema, plan: (any SchemaMigrationPlan.Type)?) throws -> Store {
        guard let file = configuration as? ModelConfiguration else {
            return try configuration.openMirrored(for: types, of: schema, plan: plan)
        }
        let opener = StoreOpener(file, for: types, of: schema, plan: plan)
        defer {
            if let backup = opener.outcome.backup, !opener.outcome.losses.isEmpty {
                let losses = opener.outcome.losses.joined(separator: ", ")
                warn("The migration dropped \(losses). The store as it was is at \(backup.path).")
            }
        }
        return try opener.open()
    }

    private static func check(_ configurations: [any DataStoreConfiguration], against schema: Schema) throws {
        var files: Set<String> = []
        for configuration in configurations {
            try configuration.validate()
            if let file = configuration as? ModelConfiguration, !file.isStoredInMemoryOnly {
                let path = file.url.standardizedFileURL.resolvingSymlinksInPath().path
                guard files.insert(path).inserted else {
                    throw SwiftDataError.duplicateConfiguration.because(
                        "Two configurations use the store \(path). Give each its own name or URL.")
                }
            }
            if let stray = configuration.schema?.entities.first(where: { schema.entitiesByName[$0.name] == nil }) {
                throw SwiftDataError.configurationSchemaNotFoundInContainerSchema.because(
                    "The configuration \(configuration.name) lists \(stray.name), which the container lacks. "
                        + "Add it to the container's models.")
            }
        }
    }
}
