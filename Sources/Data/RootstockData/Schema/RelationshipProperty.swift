import RootstockSupport
import Synchronization

/// A property that links to one or many models.
final class RelationshipProperty: Property {
    let isToMany: Bool
    let isUnique: Bool
    let deleteRule: Schema.Relationship.DeleteRule
    let inverseKeyPath: AnyKeyPath?
    /// Bounds on the number of targets, where 0 means none.
    let minimumCount: Int
    let maximumCount: Int
    let destinationClass: any PersistentModel.Type
    /// Makes the list of a to-many, which knows the element type.
    let makeList: () -> LinkList

    // The inverse is found on first use, because the other class may not be described yet.
    private static let resolutionLock = ThreadLock(isRecursive: true)
    private let isResolved = Atomic(false)
    private var resolvedInverse: RelationshipProperty?

    init<Target: PersistentModel>(
        _ declaration: Declaration, options: Schema.Relationship?, to _: Target.Type, isToMany: Bool
    ) {
        self.isToMany = isToMany
        isUnique = options?.isUnique ?? false
        deleteRule = options?.deleteRule ?? .nullify
        inverseKeyPath = options?.inverseKeyPath
        minimumCount = options?.minimumModelCount ?? 0
        maximumCount = options?.maximumModelCount ?? 0
        destinationClass = Target.self
        makeList = { TypedLinkList<Target>() }
        super.init(declaration, originalName: options?.originalName, hashModifier: options?.hashModifier)
    }

    var destination: _ModelType { destinationClass._$$type }
    var isRequiredToOne: Bool { !isToMany && !isOptional }

    /// Whether a to-one column may keep the key of a deleted row, which then reads as nil.
    var mayDangle: Bool { !isToMany && inverse?.deleteRule == .noAction }

    var inverse: RelationshipProperty? {
        if isResolved.load(ordering: .acquiring) { return resolvedInverse }
        let found = InverseFinder(self).inverse
        Self.resolutionLock.withLock {
            guard !isResolved.load(ordering: .acquiring) else { return }
            resolvedInverse = found
            isResolved.store(true, ordering: .releasing)
        }
        return found
    }
}
