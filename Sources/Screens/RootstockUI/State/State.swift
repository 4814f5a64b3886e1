/// A value that a view owns, and that lasts for as long as the view keeps its identity.
@propertyWrapper
public struct State<Value>: DynamicProperty, StateProperty {
    private let initialValue: Value
    private var location: StoredLocation<Value>?

    /// Creates state with an initial value.
    public init(wrappedValue value: Value) { initialValue = value }

    /// Creates state with an initial value.
    public init(initialValue value: Value) { initialValue = value }

    /// The current value. Before the view is shown it is the initial value, and cannot be set.
    public var wrappedValue: Value {
        get {
            guard let location else { return initialValue }
            return location.value
        }
        nonmutating set { location?.value = newValue }
    }

    /// A binding to the value.
    public var projectedValue: Binding<Value> { location.map(Binding.init(location:)) ?? .constant(initialValue) }

    mutating func attach(storage: inout AnyObject?, scope: EnvironmentScope?) {
        location = storage as? StoredLocation<Value> ?? StoredLocation(initialValue)
        storage = location
    }
}

extension State where Value: ExpressibleByNilLiteral {
    /// Creates state that starts as nil.
    public init() { self.init(wrappedValue: nil) }
}

// The location locks its value.
extension State: @unchecked Sendable where Value: Sendable {}

private final class StoredLocation<Value>: Location, StateStorage {
    private let signal = Signal()
    private let lock = NSLock()
    private var stored: Value
    private var wasSet = false

    init(_ value: Value) { stored = value }

    /// An object changes without being set. That of a link, which most rows of a list have, holds nothing of the person's.
    var mayHaveChanged: Bool {
        lock.withLock { wasSet || (type(of: stored as Any) is AnyClass && !(stored is Destination)) }
    }

    var value: Value {
        get {
            signal.read()
            return lock.withLock { stored }
        }
        set {
            // The old value is released outside the lock, since its deinitializer may read this state.
            let old = lock.withLock {
                defer { (stored, wasSet) = (newValue, true) }
                return stored
            }
            withExtendedLifetime(old) { signal.fire() }
        }
    }
}
