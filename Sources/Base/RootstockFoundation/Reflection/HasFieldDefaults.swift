/// A struct that can tell the default values of its fields, which reflection cannot. Not for direct use.
public protocol _HasFieldDefaults {
    /// The default value of a stored property, if it has one.
    static func _$defaultValue(of field: String) -> Any?
}
