/// A value that lives in the user defaults. Every view that reads it, in every window, follows its changes.
@propertyWrapper
public struct AppStorage<Value>: DynamicProperty {
    @Environment(\.appStorage) private var inheritedStore
    private let key: String
    private let defaultValue: Value
    private let store: UserDefaults?
    private let read: (UserDefaults, String) -> Value?
    private let write: (Value, UserDefaults, String) -> Void

    /// The stored value, or the default if there is none.
    public var wrappedValue: Value {
        get {
            defaultsChanges.read()
            return read(store ?? inheritedStore, key) ?? defaultValue
        }
        nonmutating set { write(newValue, store ?? inheritedStore, key) }
    }

    /// A binding to the value.
    public var projectedValue: Binding<Value> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }
}

extension AppStorage {
    /// Stores a Boolean, number, string, address, date or data under a key.
    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) where Value: _DefaultsValue {
        self.init(key: key, defaultValue: wrappedValue, store: store, read: Value._read) { $0._write(to: $1, key: $2) }
    }

    /// Stores a value by its raw value.
    @_disfavoredOverload
    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil)
    where Value: RawRepresentable, Value.RawValue: _DefaultsValue {
        self.init(key: key, defaultValue: wrappedValue, store: store) {
            Value.RawValue._read(from: $0, key: $1).flatMap(Value.init(rawValue:))
        } write: {
            $0.rawValue._write(to: $1, key: $2)
        }
    }

    /// Stores an optional value. Nil removes the key.
    public init<T: _DefaultsValue>(wrappedValue: T? = nil, _ key: String, store: UserDefaults? = nil)
    where Value == T? {
        self.init(key: key, defaultValue: wrappedValue, store: store) {
            T._read(from: $0, key: $1).map(Optional.some)
        } write: { value, store, key in
            if let value { value._write(to: store, key: key) } else { store.removeObject(forKey: key) }
        }
    }

    /// Stores an optional value by its raw value. Nil removes the key.
    @_disfavoredOverload
    public init<R: RawRepresentable>(wrappedValue: R? = nil, _ key: String, store: UserDefaults? = nil)
    where Value == R?, R.RawValue: _DefaultsValue {
        self.init(key: key, defaultValue: wrappedValue, store: store) {
            R.RawValue._read(from: $0, key: $1).flatMap(R.init(rawValue:)).map(Optional.some)
        } write: { value, store, key in
            if let value { value.rawValue._write(to: store, key: key) } else { store.removeObject(forKey: key) }
        }
    }
}

// The state is in the user defaults, which lock it.
extension AppStorage: @unchecked Sendable where Value: Sendable {}

private let defaultsChanges: Signal = {
    let signal = Signal()
    _ = NotificationCenter.default.addObserver(forName: UserDefaults.didChangeNotification, object: nil, queue: nil) {
        _ in signal.fire()
    }
    return signal
}()

extension EnvironmentValues {
    @Entry fileprivate var appStorage: UserDefaults = .standard
}

extension View {
    /// Sets the store of the `@AppStorage` properties in this view that name none.
    public func defaultAppStorage(_ store: UserDefaults) -> some View { environment(\.appStorage, store) }
}

extension Scene {
    /// Sets the store of the `@AppStorage` properties in this scene that name none.
    public func defaultAppStorage(_ store: UserDefaults) -> some Scene {
        decoratingWindows { $0.defaultAppStorage(store) }
    }
}
