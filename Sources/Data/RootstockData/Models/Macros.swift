/// Makes a class a model: its stored properties are saved, observed and can be queried.
///
/// ```swift
/// @Model(originalName: "Writer")
/// final class Novelist {
///     var name = ""
///
///     init() {}
/// }
/// ```
///
/// - Parameter originalName: The class's name in an earlier version of the app, if it was renamed.
@attached(
    member, conformances: PersistentModel,
    names: named(__$state), named(_$$statePointer), named(__$firstProperty), named(init(_$blank:)), named(_$$type),
    named(_$$keyPaths), named(__$description))
@attached(memberAttribute)
@attached(extension, conformances: PersistentModel)
public macro Model(originalName: String? = nil) = #externalMacro(module: "RootstockMacros", type: "ModelMacro")

/// Chooses how a model's property is stored.
@attached(peer)
public macro Attribute(
    _ options: Schema.Attribute.Option..., originalName: String? = nil, hashModifier: String? = nil
) =
    #externalMacro(module: "RootstockMacros", type: "PropertyMarkerMacro")

/// Chooses the inverse, the delete rule and the bounds of a property that links to models.
@attached(peer)
public macro Relationship(
    _ options: Schema.Relationship.Option..., deleteRule: Schema.Relationship.DeleteRule = .nullify,
    minimumModelCount: Int? = 0, maximumModelCount: Int? = 0, originalName: String? = nil,
    inverse: AnyKeyPath? = nil, hashModifier: String? = nil
) = #externalMacro(module: "RootstockMacros", type: "PropertyMarkerMacro")

/// Leaves a model's property an ordinary one, neither stored nor observed.
@attached(peer)
public macro Transient() = #externalMacro(module: "RootstockMacros", type: "PropertyMarkerMacro")

/// Declares unique keys, each of one or more properties. Saving a duplicate updates the existing model.
@freestanding(declaration)
public macro Unique<T: PersistentModel>(_ constraints: [PartialKeyPath<T>]...) =
    #externalMacro(module: "RootstockMacros", type: "ConstraintMarkerMacro")

/// Declares indexes, each of one or more properties.
@freestanding(declaration)
public macro Index<T: PersistentModel>(_ indices: [PartialKeyPath<T>]...) =
    #externalMacro(module: "RootstockMacros", type: "ConstraintMarkerMacro")

/// Declares indexes of the given kinds.
@freestanding(declaration)
public macro Index<T: PersistentModel>(_ indices: Schema.Index<T>.Types<T>...) =
    #externalMacro(module: "RootstockMacros", type: "ConstraintMarkerMacro")

/// Gives an actor a model context of its own, which it uses off the main thread.
@attached(member, names: named(modelExecutor), named(modelContainer), named(init))
@attached(extension, conformances: ModelActor)
public macro ModelActor() = #externalMacro(module: "RootstockMacros", type: "ModelActorMacro")

/// Added by `@Model` to each stored property. Not for direct use.
@attached(accessor, names: named(init), named(get), named(set), named(_modify))
@attached(peer, names: prefixed(`_`), prefixed(`_$`))
public macro _PersistedProperty(_ index: Int) =
    #externalMacro(module: "RootstockMacros", type: "PersistedPropertyMacro")
