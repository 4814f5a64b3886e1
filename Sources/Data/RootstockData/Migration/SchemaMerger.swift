/// Works out what a store's schema becomes when a program opens it: all that it has, with what the program adds.
///
/// Where the two disagree, the program wins, unless it is a build that a later one has overtaken.
struct SchemaMerger {
    /// Whether a stage of a plan asks for the change, so that the declaration holds exactly.
    private let isStage: Bool
    /// Whether no other container has the store open, and so could rely on a rule or go on breaking a new one.
    private let isAlone: Bool
    private let step: SchemaStep
    private let match: SchemaMatch
    /// Whether the store has more than the program declares at the same version, so that it may well be just a tool.
    private let isPartial: Bool
    /// Whether a model's column is empty in some row.
    private let hasGaps: (StoredModel, _ column: String) throws -> Bool
    /// By the name that the model has in the store so far, or by the new class's own.
    private var drafts: [String: StoredModel] = [:]
    /// The name that each class's model is to have.
    private var modelNames: [String: String] = [:]
    /// The name that each property is to have.
    private var propertyNames: [Property: String] = [:]
    /// The classes that the program declares as an overtaken build did.
    private var overtaken: Set<String> = []

    private var found: StoredSchema { match.schema }

    /// The merged schema, with tables and columns named as a new store's would be unless `keepingNames` is set.
    static func merge(
        _ step: SchemaStep, into found: StoredSchema, isStage: Bool, isAlone: Bool, keepingNames: Bool,
        hasGaps: @escaping (StoredModel, _ column: String) throws -> Bool
    ) throws -> StoredSchema {
        let isPartial = !isStage && step.stored.version <= found.version && !found.paths(hiddenFrom: step.types).isEmpty
        var merger = SchemaMerger(
            isStage: isStage, isAlone: isAlone, step: step, match: SchemaMatch(step.types, in: found),
            isPartial: isPartial, hasGaps: hasGaps)
        let models = try merger.mergedModels()
        let keepsTables = found.models.allSatisfy { merger.drafts[$0.name]?.parent == merger.newName(of: $0.parent) }
        return StoredSchema(
            layingOut: models, version: isStage ? step.stored.version : max(found.version, step.stored.version),
            keepingNames: keepingNames && keepsTables)
    }

    private mutating func mergedModels() throws -> [StoredModel] {
        let types = step.types.sorted { $0.lineage.count < $1.lineage.count }
        let declarations = Dictionary(uniqueKeysWithValues: step.stored.drafts.map { ($0.name, $0) })
        for draft in found.drafts { drafts[draft.name] = draft }
        for type in types { try chooseNames(for: type, declared: declarations[type.name].unsafelyUnwrapped) }
        for (name, draft) in drafts { drafts[name] = withNewNames(draft) }
        for type in types { try merge(declarations[type.name].unsafelyUnwrapped, of: type) }
        for type in types { noteGaps(in: type) }
        return StoredSchema(version: found.version, models: Array(drafts.values)).tidied.models
    }

    // MARK: Names

    private mutating func chooseNames(for type: _ModelType, declared: StoredModel) throws {
        let old = match.model(for: type)
        let position = old?.declarations?.firstIndex(of: declared.checksum)
        let hasSuccessor = position.map { $0 + 1 != old?.declarations?.count } == true
        let isOvertaken = step.stored.version == found.version ? hasSuccessor : step.stored.version < found.version
        if isOvertaken, !isStage, old != nil { overtaken.insert(type.name) }
        // Only `originalName` renames. A program that uses a former name leaves the present one alone.
        func choose(_ own: String, original: String?, stored: String?) -> String {
            guard let stored, !isStage else { return own }
            return stored == original && !overtaken.contains(type.name) ? own : stored
        }
        modelNames[type.name] = choose(type.name, original: type.originalName, stored: old?.name)
        for property in type.declaredProperties {
            let stored = old.flatMap { match.storedName(of: property, in: $0) }
            propertyNames[property] = choose(property.name, original: property.originalName, stored: stored)
            guard let old, overtaken.contains(type.name) else { continue }
            let heirs = (old.attributes.map { $0 as any Renamable } + old.relationships).filter {
                $0.answers(to: property.name)
            }
            if heirs.contains(where: { $0.name == stored }),
                let heir = heirs.first(where: { match.property(storedAs: $0.name, in: old) == nil })
            {
                throw refusal(
                    "\(property.path) has been renamed to \(heir.name), and its name given to another property")
            }
        }
    }

    private func newName(of model: String?) -> String? {
        found.model(named: model).flatMap(match.type).flatMap { modelNames[$0.name] } ?? model
    }

    /// The known property, of the model or of a subclass, that continues one of the model's.
    private func property(storedAs name: String, in model: StoredModel) -> Property? {
        ([model] + found.family(of: model)).lazy.compactMap { match.property(storedAs: name, in: $0) }.first
    }

    private func newName(of name: String, in model: StoredModel?) -> String {
        model.flatMap { property(storedAs: name, in: $0) }.flatMap { propertyNames[$0] } ?? name
    }

    private func withNewNames(_ old: StoredModel) -> StoredModel {
        func renamed(_ names: [String]) -> [String] { names.map { newName(of: $0, in: old) } }
        var draft = old
        draft.declarations = old.declarations ?? [old.checksum]
        draft.rename(to: newName(of: old.name) ?? old.name)
        draft.parent = newName(of: old.parent)
        for index in old.attributes.indices {
            draft.attributes[index].rename(to: newName(of: old.attributes[index].name, in: old))
        }
        for (index, relationship) in old.relationships.enumerated() {
            let destination = found.model(named: relationship.destination)
            draft.relationships[index].rename(to: newName(of: relationship.name, in: old))
            draft.relationships[index].inverse = relationship.inverse.map { newName(of: $0, in: destination) }
            draft.relationships[index].destination = newName(of: relationship.destination) ?? relationship.destination
        }
        draft.uniqueKeys = old.uniqueKeys.map(renamed)
        draft.indexes = old.indexes.map(renamed)
        draft.searchColumns = old.searchColumns.map(renamed)
        return draft
    }

    // MARK: Models

    private func key(of type: _ModelType) -> String { match.model(for: type)?.name ?? "+" + type.name }

    /// The keys of a draft and of its superclasses' drafts.
    private func lineage(of key: String) -> [String] {
        let parent = drafts[key]?.parent
        return [key] + (drafts.first { $1.name == parent }.map { lineage(of: $0.key) } ?? [])
    }

    private mutating func merge(_ declared: StoredModel, of type: _ModelType) throws {
        let key = key(of: type)
        let before = drafts[key]
        drafts[key] = before ?? StoredModel(name: type.name)
        drafts[key]?.addFormerName(type.originalName)
        if !overtaken.contains(type.name) || before?.lastingName == nil { drafts[key]?.lastingName = type.lastingName }
        // A superclass that the program does not know stays above or between its classes.
        if let parent = type.parent, !lineage(of: key).contains(self.key(of: parent)) {
            try requireLead(for: type, toChange: "the superclass of \(type.name)")
            drafts[key]?.parent = modelNames[parent.name]
        }
        for attribute in declared.attributes {
            if let property = type.property(named: attribute.name) { try merge(attribute, as: property, of: type) }
        }
        for relationship in declared.relationships {
            guard let property = type.property(named: relationship.name) as? RelationshipProperty else { continue }
            try merge(relationship, as: property, of: type)
        }
        mergeIndexes(declared, of: type)
        // A tool that only leaves things out overtakes nobody.
        let isRenamed = match.model(for: type).map { old in
            found.drafts.first { $0.name == old.name }?.checksum != before?.checksum
        }
        guard var draft = drafts[key], !overtaken.contains(type.name),
            draft.checksum != before?.checksum || isRenamed == true
        else { return }
        draft.declarations = (draft.declarations ?? []).filter { $0 != declared.checksum } + [declared.checksum]
        drafts[key] = draft
    }

    /// Unique keys and indexes are only ever added, since other programs may rely on them. A stage may drop any, and
    /// the app, if it is alone and up to date, may drop a unique key, which would otherwise refuse its rows.
    private mutating func mergeIndexes(_ declared: StoredModel, of type: _ModelType) {
        guard var draft = drafts[key(of: type)] else { return }
        func stored(_ names: [String]) -> [String] {
            names.map { name in type.property(named: name).flatMap { propertyNames[$0] } ?? name }
        }
        let known = Set(stored(type.properties.map(\.name)))
        func merged(_ old: [[String]], _ new: [[String]], mayDrop: Bool) -> [[String]] {
            let new = new.map(stored)
            return old.filter { !mayDrop || new.contains($0) || !known.isSuperset(of: $0) }
                + new.filter { !old.contains($0) }
        }
        // A tool that left out the key with the rest could add rows with which the app no longer opens.
        let leads = isStage || (isAlone && !isPartial && !overtaken.contains(type.name))
        draft.uniqueKeys = merged(draft.uniqueKeys, declared.uniqueKeys, mayDrop: leads)
        draft.indexes = merged(draft.indexes, declared.indexes, mayDrop: isStage)
        let searched = [draft, declared].map { ($0.searchColumns ?? []).map { [$0] } }
        let columns = merged(searched[0], searched[1], mayDrop: isStage).flatMap { $0 }
        draft.searchColumns = columns.isEmpty ? nil : columns
        drafts[key(of: type)] = draft
    }

    /// Marks the hidden attributes that the class's new rows will have no value for.
    private mutating func noteGaps(in type: _ModelType) {
        let known = Set(type.properties.compactMap { propertyNames[$0] })
        for owner in lineage(of: key(of: type)) {
            for (index, attribute) in (drafts[owner]?.attributes ?? []).enumerated()
            where !attribute.isOptional && attribute.fallback == nil && !known.contains(attribute.name) {
                drafts[owner]?.attributes[index].mayLackValues = true
            }
        }
    }

    // MARK: Properties

    /// Changes the property where the store has it, which may be in a superclass, or else adds it.
    private mutating func place<Stored: Renamable>(
        _ declared: Stored, as property: Property, of type: _ModelType, in list: WritableKeyPath<StoredModel, [Stored]>,
        update: (Self, inout Stored) throws -> Void
    ) throws {
        let (key, name) = (key(of: type), propertyNames[property] ?? property.name)
        for owner in lineage(of: key) {
            guard let index = drafts[owner]?[keyPath: list].firstIndex(where: { $0.name == name }),
                var stored = drafts[owner]?[keyPath: list][index]
            else { continue }
            try update(self, &stored)
            stored.addFormerName(property.originalName)
            drafts[owner]?[keyPath: list][index] = stored
            return
        }
        if step.stored.version < found.version, !isStage, match.model(for: type) != nil {
            throw refusal("it lacks \(property.path)")
        }
        var added = declared
        added.name = name
        added.addFormerName(property.originalName)
        // A property of the other kind cannot stay under this name. The migration checks whether it held anything.
        drafts[key]?.attributes.removeAll { $0.name == name }
        drafts[key]?.relationships.removeAll { $0.name == name }
        drafts[key]?[keyPath: list].append(added)
    }

    private mutating func merge(_ declared: StoredAttribute, as property: Property, of type: _ModelType) throws {
        var declared = declared
        declared.column = ""
        declared.lastingName = property.lastingName
        if (property as? AttributeProperty)?.options.contains(.allowsCloudEncryption) == true {
            declared.isEncrypted = true
        }
        try place(declared, as: property, of: type, in: \.attributes) { merger, stored in
            let leads = !merger.overtaken.contains(type.name) || stored.isGuessed == true
            if (stored.placement[1], stored.isGuessed) != (declared.placement[1], nil), !leads {
                throw merger.refusal("\(property.path) has become \(stored.type)")
            }
            if stored.isGuessed == nil, stored.type != declared.type, stored.encoding == .json,
                !leads || !merger.isAlone || !stored.fieldPaths.isSubset(of: declared.fieldPaths)
            {
                stored.hasMixedFields = true
            }
            if leads || stored.lastingName == nil { stored.lastingName = declared.lastingName }
            if merger.isStage || declared.isEncrypted == true { stored.isEncrypted = declared.isEncrypted }
            stored.isExternal = declared.isExternal
            stored.isOptional =
                try declared.isOptional
                || (stored.isOptional && !(leads && merger.mayRequire(declared, storedAs: stored, in: type)))
            if merger.isStage, stored.type != declared.type { stored.hasMixedFields = nil }
            if merger.isAlone { stored.mayLackValues = nil }
            guard leads else { return }
            // Under a tool, or beside another build, a column of real numbers stays one.
            if (stored.encoding, declared.encoding, stored.isGuessed) != (.real, .integer, nil)
                || (merger.isAlone && !merger.isPartial)
            {
                stored.encoding = declared.encoding
            }
            stored.type = declared.type
            stored.shape = declared.shape
            stored.hashModifier = declared.hashModifier
            stored.isGuessed = nil
            // A tool that declares no default leaves the app's, and a random one is not recorded anew at each start.
            let keepsFallback =
                declared.fallback?.isDeclared != true
                ? stored.fallback != nil : declared.fallback?.kind == .example && stored.fallback?.kind == .example
            if !keepsFallback || merger.hasChangedType(of: property, in: type, to: declared) {
                stored.fallback = declared.fallback
            }
        }
    }

    /// Whether an optional column becomes required. If that would overwrite nils, the program rather reads its default there.
    private func mayRequire(_ declared: StoredAttribute, storedAs stored: StoredAttribute, in type: _ModelType) throws
        -> Bool
    {
        guard isAlone, let model = match.model(for: type) else { return isAlone }
        if isStage || step.stored.version > found.version || stored.isGuessed == true
            || declared.fallback?.isDeclared != true
        {
            return true
        }
        // A default that differs from read to read has to be stored.
        return try (declared.fallback?.kind != .constant && !isPartial) || !hasGaps(model, stored.column)
    }

    private func hasChangedType(of property: Property, in type: _ModelType, to declared: StoredAttribute) -> Bool {
        match.model(for: type).flatMap { match.attribute(for: property, in: $0) }?.type != declared.type
    }

    private mutating func merge(_ declared: StoredRelationship, as property: RelationshipProperty, of type: _ModelType)
        throws
    {
        var declared = declared
        declared.link = .unplaced
        declared.lastingName = property.lastingName
        declared.destination = modelNames[property.destination.name] ?? declared.destination
        declared.inverse = property.inverse.flatMap { propertyNames[$0] }
        try place(declared, as: property, of: type, in: \.relationships) { merger, stored in
            var wanted = declared
            if wanted.inverse == nil, wanted.destination == stored.destination, let inverse = stored.inverse,
                !property.destination.relationships.contains(where: { merger.propertyNames[$0] == inverse })
            {
                wanted.inverse = inverse
            }
            if (wanted.destination, wanted.inverse, wanted.isToMany) != (
                stored.destination, stored.inverse, stored.isToMany
            ) {
                try merger.requireLead(for: type, toChange: "how \(property.path) links")
                if wanted.isToMany || stored.isToMany { stored.link = .unplaced }
                (stored.destination, stored.inverse, stored.isToMany) = (
                    wanted.destination, wanted.inverse, wanted.isToMany
                )
            }
            let leads = !merger.overtaken.contains(type.name)
            if leads || stored.lastingName == nil { stored.lastingName = declared.lastingName }
            stored.isOptional =
                declared.isOptional || (stored.isOptional && !(leads && (merger.isAlone || merger.isStage)))
            // The rule is for programs from which the link is hidden, and the app takes it back from a tool that had another.
            if leads || !merger.isPartial { stored.deleteRule = declared.deleteRule }
            guard leads else { return }
            stored.hashModifier = declared.hashModifier
        }
    }

    private func requireLead(for type: _ModelType, toChange subject: String) throws {
        if overtaken.contains(type.name) { throw refusal("a later build has changed \(subject)") }
    }

    private func refusal(_ cause: String) -> SwiftDataError {
        let (own, stored) = (step.stored.version, found.version)
        return .backwardMigration.because(
            own < stored
                ? "It has version \(stored) of the schema, this app has only \(own), and \(cause). "
                    + "Use the newer app, or add a migration stage from \(stored) to \(own)."
                : "This app's models are those of an earlier build, and \(cause). "
                    + "Use the newer app, or give these models a higher version to migrate to them.")
    }
}

extension StoredModel {
    /// Stands for what a draft declares, apart from default values and from where it is stored.
    fileprivate var checksum: String {
        let attributes = attributes.map { "\($0.name) \($0.type) \($0.isOptional) \($0.isExternal)" }
        let relationships = relationships.map {
            "\($0.name) \($0.destination) \($0.inverse ?? "") \($0.isToMany) \($0.isOptional) \($0.deleteRule)"
        }
        let parts =
            [name, parent ?? ""] + attributes.sorted() + relationships.sorted()
            + uniqueKeys.map { $0.joined(separator: " ") }.sorted()
        // FNV-1a, since Swift's own hashes differ from run to run.
        let hash = parts.joined(separator: "\n").utf8.reduce(0xCBF2_9CE4_8422_2325 as UInt64) {
            ($0 ^ UInt64($1)) &* 0x100_0000_01B3
        }
        return String(hash, radix: 16)
    }
}
