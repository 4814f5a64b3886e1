extension StoredSchema {
    /// Whether no app has opened the store since it was imported from Apple's format.
    package var isGuessed: Bool { models.contains { $0.attributes.contains { $0.isGuessed == true } } }

    /// An imported schema with the number of the app's version that has its models and properties, if there is one.
    /// Apple's stores say 1.0.0, whatever their version, unless the app has passed a versioned schema.
    func numbered(among versions: [StoredSchema]) -> StoredSchema {
        guard isGuessed else { return self }
        let alike = versions.filter { $0.propertyPaths == propertyPaths }.map(\.version)
        return StoredSchema(version: alike.contains(version) ? version : alike.first ?? version, models: models)
    }

    private var propertyPaths: Set<[String]> {
        Set(
            models.flatMap { model in
                ([""] + model.attributes.map(\.name) + model.relationships.map(\.name)).map { [model.name, $0] }
            })
    }
}
