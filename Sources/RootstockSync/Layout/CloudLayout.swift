import RootstockData

/// How one store's models and links are laid out as records.
final class CloudLayout {
    let models: [CloudModel]
    let joins: [CloudJoin]
    /// The record types that some link leads to.
    let linkTargets: Set<String>
    /// Those and the ones that have links.
    let linkedTypes: Set<String>
    let siblingTypes: Set<String>
    /// Of all the names.
    let fingerprint: UInt64
    /// Why the store cannot sync, if two things have one name.
    let clash: SyncError?

    /// - Parameter siblings: The container's other stores, whose records are in the same zone.
    init(_ store: MirroredStore, siblings: [MirroredStore]) {
        models = store.models.map(CloudModel.init)
        joins = store.joins.map(CloudJoin.init)
        let links = models.flatMap(\.links)
        linkTargets = Set(links.map(\.type) + joins.flatMap(\.types))
        linkedTypes = linkTargets.union(models.filter { !$0.links.isEmpty }.map(\.type) + [CloudName.Link.type])
        siblingTypes = Set(siblings.flatMap(\.models).map { CloudName.of($0.family) })
        let names = models.flatMap { [$0.type, $0.local.name] + $0.fields } + joins.map(\.home)
        fingerprint = Fingerprint.of(names.joined(separator: " "))
        clash = Self.clash(among: models)
    }

    private static func clash(among models: [CloudModel]) -> SyncError? {
        var owners: [[String]: String] = [:]
        for model in models {
            let properties = zip(model.fields, model.local.columns).map {
                ([model.local.name, $0], "\(model.local.title).\($1.title)")
            }
            for (name, owner) in [([model.local.name], model.local.title)] + properties {
                guard let other = owners.updateValue(owner, forKey: name) else { continue }
                return SyncError(
                    .failed,
                    "\(other) and \(owner) would have one name in the cloud, where a renamed one keeps its originalName. "
                        + "Give the new one another name.")
            }
        }
        return nil
    }

    /// Whether the store keeps records of a type. It keeps models that it does not know, for a later version of the app.
    func keeps(_ type: String) -> Bool {
        type == CloudName.Link.type || type == CloudName.Conflict.type
            || (CloudName.isModel(type) && !siblingTypes.contains(type))
    }

    func model(_ local: MirroredModel) -> CloudModel? { models.first { $0.local === local } }
    func join(_ local: MirroredJoin) -> CloudJoin? { joins.first { $0.local === local } }

    func model(of record: SyncedRecord) -> CloudModel? {
        let name = record.cells[CloudName.entityName]?.text
        return models.first { $0.type == record.type && $0.local.name == name ?? $0.local.family }
    }

    func join(of record: SyncedRecord) -> CloudJoin? {
        guard record.type == CloudName.Link.type else { return nil }
        let entityNames = record.cells[CloudName.Link.entityNames]?.text
        let relationships = record.cells[CloudName.Link.relationships]?.text
        return joins.first { $0.entityNames == entityNames && $0.relationships == relationships }
    }

    /// The names of the records that a record links to.
    func targets(of record: SyncedRecord) -> [String] {
        guard record.type != CloudName.Conflict.type else { return record.wholeConflict.map { [$0] } ?? [] }
        guard record.type == CloudName.Link.type else {
            return model(of: record)?.links.compactMap { record.cells[$0.field]?.text } ?? []
        }
        return record.cells[CloudName.Link.recordNames]?.text?.split(separator: ":").map(String.init) ?? []
    }
}

/// A model class and its fields.
final class CloudModel {
    struct Link {
        let field: String
        /// The record type of its targets.
        let type: String
        let isRequired: Bool
        /// In a one-to-one, the field by which the target links back.
        let partnerField: String?
        /// Whether deleting the record deletes its target.
        let ownsTarget: Bool
        /// Whether the record goes when its target does.
        let needsTarget: Bool
    }

    let local: MirroredModel
    let type: String
    /// One for each of `local.columns`.
    let fields: [String]
    let links: [Link]

    init(_ local: MirroredModel) {
        self.local = local
        type = CloudName.of(local.family)
        fields = local.columns.map { column in
            if case .position = column.kind { return CloudName.position(of: column.name) }
            // The field that names the class is taken.
            return CloudName.of(column.name == "entityName" ? "entityName_" : column.name)
        }
        links = zip(local.columns, fields).compactMap { column, field in
            guard case .link(let family, let partner) = column.kind else { return nil }
            return Link(
                field: field, type: CloudName.of(family), isRequired: !column.isOptional,
                partnerField: partner.map(CloudName.of), ownsTarget: column.ownsTarget,
                needsTarget: column.isOwnedByTarget || !column.isOptional)
        }
    }

    /// The links that lead to a parent of the model's own family.
    var parentLinks: [Link] { links.filter { $0.type == type && $0.partnerField == nil } }

    func link(_ field: String) -> Link? { links.first { $0.field == field } }
}

/// A many-to-many, or a to-many without an inverse.
final class CloudJoin {
    let local: MirroredJoin
    let entityNames: String
    let relationships: String
    /// The record type of each end.
    let types: [String]

    init(_ local: MirroredJoin) {
        self.local = local
        entityNames = local.ends.map(\.model).joined(separator: ":")
        relationships = local.ends.map(\.name).joined(separator: ":")
        types = local.ends.map { CloudName.of($0.family) }
    }

    /// See ``Entry/home``.
    var home: String { "\(entityNames) \(relationships)" }
}
