import RootstockSupport

/// Checks the rules that a macro cannot, because they span classes or depend on types.
enum SchemaValidator {
    private static let warned = Guarded<Set<String>>([])

    static func validate(_ schema: Schema) throws {
        if let problem = problem(in: schema) { throw SwiftDataError.loadIssueModelContainer.because(problem) }
        for relationship in schema.types.flatMap(\.relationships) {
            guard let warning = InverseFinder(relationship).warning else { continue }
            if warned.withValue({ $0.insert(warning).inserted }) { warn(warning) }
        }
    }

    private static func problem(in schema: Schema) -> String? {
        if let entity = schema.entities.first(where: { $0.modelType == nil }) {
            return "The entity \(entity.name) has no model class. Make the schema from '@Model' types."
        }
        let types = schema.types
        if let (one, other) = zip(types, types.dropFirst()).first(where: { $0.name == $1.name }) {
            return
                "\(String(reflecting: one.modelClass)) and \(String(reflecting: other.modelClass)) are both stored as "
                + "\(one.name). Rename one, or check that each version's relationships stay within that version."
        }
        return types.lazy.compactMap(problem(in:)).first
    }

    private static func problem(in type: _ModelType) -> String? {
        if let error = type.relationships.lazy.compactMap({ InverseFinder($0).error }).first { return error }
        if let attribute = type.attributes.first(where: { !$0.isEphemeral && $0.access.encoding == nil }) {
            return "\(attribute.path) cannot be stored. Make \(attribute.wrappedType) Codable, or mark it @Transient."
        }
        if let attribute = type.attributes.first(where: { holdsModels($0.valueType) }) {
            return "\(attribute.path) holds models in a \(attribute.wrappedType), which would store copies of them. "
                + "Make it a model or an array of models."
        }
        for attribute in type.attributes where attribute.isFullText {
            guard attribute.access.encoding != .text || attribute.isEphemeral || attribute.isExternal else { continue }
            return "\(attribute.path) cannot have a full-text index, because it is not text, or is ephemeral or stored "
                + "externally. Remove .fullText."
        }
        let keyPaths = (type.declaredUniqueKeys + type.declaredIndexes).joined()
        if keyPaths.contains(where: { type.property(for: $0) == nil }) {
            return
                "#Unique or #Index in \(type.name) names something that is not one of its stored properties. Remove it."
        }
        for property in (type.uniqueKeys + type.indexes).joined() {
            let attribute = property as? AttributeProperty
            guard
                attribute.map({ $0.isEphemeral || $0.isExternal }) ?? (property as? RelationshipProperty)?.isToMany
                    == true
            else { continue }
            return
                "\(property.path) cannot be unique or indexed, because it is to-many, ephemeral or stored externally. "
                + "Remove it from the constraint."
        }
        return nil
    }

    private static func holdsModels(_ type: Any.Type) -> Bool {
        if let optional = type as? any OptionalValue.Type { return holdsModels(optional.wrappedType) }
        return type is any PersistentModel.Type
            || (type as? any Sequence.Type).map { holdsModels($0.elementType) } == true
    }
}
