/// Names a value that a view gives to the ``Layout`` around it.
public protocol LayoutValueKey {
    /// The type of the value.
    associatedtype Value
    /// The value of a view that sets none.
    static var defaultValue: Value { get }
}

struct LayoutValue<Key: LayoutValueKey>: RenderModifier, ReadByContainer {
    let value: Key.Value
}

extension View {
    /// Gives a value to the layout that arranges this view.
    public func layoutValue<K: LayoutValueKey>(key: K.Type, value: K.Value) -> some View {
        marked(LayoutValue<K>(value: value))
    }
}
