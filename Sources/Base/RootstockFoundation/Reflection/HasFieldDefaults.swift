/// A struct that can tell the default values of its fields, which reflection cannot. Not for direct use.
public protocol _HasFieldDefaults {
    /// The default value of a stored property, if it has one.
    static func _$defaultValue(of field: String) -> Any?
}

/// Writes what ``_HasFieldDefaults`` requires. `rootstock build` adds both to the structs that an app's models store.
@attached(member, names: named(_$defaultValue))
public macro _FieldDefaults() = #externalMacro(module: "RootstockMacros", type: "FieldDefaultsMacro")
