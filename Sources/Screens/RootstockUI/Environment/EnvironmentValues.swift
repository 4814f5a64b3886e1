/// Names a value in the environment.
public protocol EnvironmentKey {
    /// The type of the value.
    associatedtype Value
    /// The value where no ancestor has set one.
    static var defaultValue: Value { get }
}

/// The values that a view inherits from its ancestors.
public struct EnvironmentValues {
    private var scope: EnvironmentScope?
    private(set) var written: [ObjectIdentifier: any EnvironmentEntry] = [:]

    /// Creates an environment of default values.
    public init() {}

    init(scope: EnvironmentScope?) { self.scope = scope }

    /// The value for a key.
    public subscript<K: EnvironmentKey>(key: K.Type) -> K.Value {
        get {
            let id = ObjectIdentifier(key)
            guard let entry = (written[id] ?? scope?.entry(for: id)) as? Entry<K.Value> else { return K.defaultValue }
            return entry.value
        }
        set { written[ObjectIdentifier(key)] = Entry(value: newValue) }
    }

    /// The value for a key that stands for a trait. Where no ancestor has set one, the key reads it from the traits.
    public subscript<K: UITraitBridgedEnvironmentKey>(key: K.Type) -> K.Value {
        get {
            let id = ObjectIdentifier(key)
            if let entry = (written[id] ?? scope?.entry(for: id)) as? Entry<K.Value> { return entry.value }
            return K.read(from: UITraitCollection(userInterfaceStyle: colorScheme == .dark ? .dark : .light))
        }
        set { written[ObjectIdentifier(key)] = Entry(value: newValue) }
    }

    /// The observable object of a type.
    public subscript<T: AnyObject & Observable>(objectType: T.Type) -> T? {
        get { self[OptionalKey<T>.self] }
        set { self[OptionalKey<T>.self] = newValue }
    }

    /// A value of the framework's own that its type names well enough.
    package subscript<Value>(ofType type: Value.Type) -> Value? {
        get { self[OptionalKey<Value>.self] }
        set { self[OptionalKey<Value>.self] = newValue }
    }
}

private enum OptionalKey<Wrapped>: EnvironmentKey {
    static var defaultValue: Wrapped? { nil }
}

protocol EnvironmentEntry {
    @MainActor func isSame(as other: any EnvironmentEntry) -> Bool
}

private struct Entry<Value>: EnvironmentEntry {
    let value: Value

    func isSame(as other: any EnvironmentEntry) -> Bool {
        (other as? Self).map { ViewType.of(Self.self).isSame(self, asValue: $0) } ?? false
    }
}
