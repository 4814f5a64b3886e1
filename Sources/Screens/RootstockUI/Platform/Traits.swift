/// Names a trait of an app's own.
public protocol UITraitDefinition {
    /// The type of the trait's value.
    associatedtype Value
    /// The value where none is set.
    static var defaultValue: Value { get }
}

/// Traits that can be set. Only UIKit's views have any, so nothing here is of this type.
public protocol UIMutableTraits {
    /// The appearance.
    var userInterfaceStyle: UIUserInterfaceStyle { get set }
    /// The kind of device.
    var userInterfaceIdiom: UIUserInterfaceIdiom { get set }
    /// The value of a trait of the app's own.
    subscript<T: UITraitDefinition>(trait: T.Type) -> T.Value { get set }
}

/// Names a value in the environment that stands for a trait.
public protocol UITraitBridgedEnvironmentKey: EnvironmentKey {
    /// The value where no ancestor has set one.
    static func read(from traitCollection: UITraitCollection) -> Value
    /// Never called, since no view of UIKit's is there to inherit the value.
    static func write(to mutableTraits: inout any UIMutableTraits, value: Value)
}

extension UITraitCollection {
    /// The kind of device.
    public var userInterfaceIdiom: UIUserInterfaceIdiom { UIDevice.current.userInterfaceIdiom }

    /// The default value of a trait of the app's own, since only UIKit's views could set another.
    public subscript<T: UITraitDefinition>(trait: T.Type) -> T.Value { T.defaultValue }
}
