/// Schemas that come from a file, and not from classes that the compiler has checked.
extension StoredSchema {
    /// Throws unless the models refer to one another soundly. Nothing else may be asked of a schema before this.
    package func validate() throws {
        func require(_ condition: Bool, _ problem: @autoclosure () -> String) throws {
            guard condition else { throw CodingProblem(description: problem()) }
        }
        for model in models {
            try require(models.count { $0.name == model.name } == 1, "it has two models named \(model.name)")
            let ancestors = sequence(first: model) { self.model(named: $0.parent) }.prefix(models.count + 1)
            try require(ancestors.contains { $0.parent == nil }, "\(model.name) has an impossible superclass")
        }
        for model in models {
            let names = attributes(of: model).map(\.name) + relationships(of: model).map(\.name)
            try require(Set(names).count == names.count, "\(model.name) has two properties of one name")
            try require(
                (names + [model.name]).allSatisfy { !$0.isEmpty && !$0.utf8.contains(0) },
                "\(model.name.debugDescription) has an impossible name in it")
            for attribute in model.attributes where attribute.isExternal {
                try require(attribute.encoding.canBeExternal, "\(model.name).\(attribute.name) cannot be external")
            }
            for relationship in model.relationships {
                let path = "\(model.name).\(relationship.name)"
                try require(self.model(named: relationship.destination) != nil, "\(path) leads to no model")
                guard relationship.inverse != nil else { continue }
                let inverse = inverse(of: relationship)
                try require(
                    inverse?.inverse == relationship.name && inverse?.destination == model.name,
                    "the inverse of \(path) does not lead back to it")
            }
        }
    }

    /// The same models in tables and columns of our own choice, whatever the file said about those.
    package func laidOutAnew() throws -> StoredSchema {
        try validate()
        let drafts = drafts
        for (model, draft) in zip(models, drafts) {
            let sizes = [model, draft].map {
                ($0.uniqueKeys + $0.indexes + [$0.searchColumns].compactMap { $0 }).map(\.count)
            }
            guard sizes[0] == sizes[1], !sizes[0].contains(0) else {
                throw CodingProblem(description: "an index of \(model.name) names no column")
            }
        }
        return StoredSchema(layingOut: drafts, version: version)
    }
}
