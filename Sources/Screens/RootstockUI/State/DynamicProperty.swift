/// A property of a view whose value lives outside the view, or that is made of such properties.
public protocol DynamicProperty {
    /// Called before each evaluation of the body, once nested dynamic properties are ready.
    mutating func update()
}

extension DynamicProperty {
    /// Does nothing, which suits a property that only combines others.
    public mutating func update() {}
}

/// A dynamic property that the graph connects to its view's node.
protocol GraphProperty: DynamicProperty {
    mutating func attach(storage: inout AnyObject?, scope: EnvironmentScope?)
}

/// A property that holds only an initial value, so a new one does not make a view different.
protocol StateProperty: GraphProperty {}

protocol EmbeddedValue {
    static var valueType: Any.Type { get }
}

/// Lends a view's node to a value that is no view, such as a modifier or a scene, for its dynamic properties.
@propertyWrapper
struct Embedded<Value>: EmbeddedValue {
    static var valueType: Any.Type { Value.self }

    var wrappedValue: Value
}
