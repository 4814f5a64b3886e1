import RootstockSupport

/// Keeps what an app's intents and queries depend on, by key or else by type.
public final class AppDependencyManager: Sendable {
    enum Key: Hashable, @unchecked Sendable {
        // A key is only ever hashed and compared.
        case named(AnyHashable)
        case type(ObjectIdentifier)

        init(_ name: AnyHashable?, type: Any.Type) { self = name.map(Key.named) ?? .type(ObjectIdentifier(type)) }
    }

    private enum Entry {
        case made(any Sendable)
        case provider(@Sendable () throws -> any Sendable)
        case asyncProvider(@Sendable () async throws -> any Sendable)
    }

    /// The manager that `@Dependency` uses.
    public static let shared = AppDependencyManager()

    private let entries = Guarded<[Key: Entry]>([:])

    /// Creates an empty manager.
    public init() {}

    /// Registers a dependency, which is made when it is first needed.
    @_disfavoredOverload
    public func add<Dependency: Sendable>(
        key: AnyHashable? = nil, dependency dependencyProvider: @autoclosure @escaping @Sendable () -> Dependency
    ) {
        entries.withValue { $0[Key(key, type: Dependency.self)] = .provider(dependencyProvider) }
    }

    /// Registers a function that makes a dependency when it is first needed.
    public func add<Dependency: Sendable>(
        key: AnyHashable? = nil, dependency dependencyProvider: @escaping @Sendable () throws -> Dependency
    ) {
        entries.withValue { $0[Key(key, type: Dependency.self)] = .provider(dependencyProvider) }
    }

    /// Registers a function that makes a dependency before the first intent that needs it is run.
    public func add<Dependency: Sendable>(
        key: AnyHashable? = nil, dependency dependencyProvider: @escaping @Sendable () async throws -> Dependency
    ) {
        entries.withValue { $0[Key(key, type: Dependency.self)] = .asyncProvider(dependencyProvider) }
    }

    /// The dependency, or nil if none is registered.
    func value(for key: Key) throws -> (any Sendable)? {
        switch entries.withValue({ $0[key] }) {
        case nil: return nil
        case .made(let value): return value
        case .provider(let make): return keep(try make(), for: key)
        case .asyncProvider:
            throw AppIntentError(
                "A dependency is made asynchronously, which perform() cannot wait for. "
                    + "Run the intent with `try await intent()`, or set the property first.")
        }
    }

    func awaitProvider(for key: Key) async throws {
        guard case .asyncProvider(let make) = entries.withValue({ $0[key] }) else { return }
        keep(try await make(), for: key)
    }

    /// A provider runs outside the lock, since it may need other dependencies. If two race, all get the first value.
    @discardableResult
    private func keep(_ value: any Sendable, for key: Key) -> any Sendable {
        entries.withValue { entries in
            if case .made(let first) = entries[key] { return first }
            entries[key] = .made(value)
            return value
        }
    }
}

/// Reads something that the app has registered with an ``AppDependencyManager``.
@propertyWrapper
public final class AppDependency<Value: Sendable>: Sendable, IntentInput {
    private let key: AppDependencyManager.Key
    private let manager: AppDependencyManager
    private let fallback: (@Sendable () -> Value)?
    private let own = Guarded<Value?>(nil)

    /// Reads the dependency with a key, or else that of the property's type.
    public init(key: AnyHashable? = nil, manager: AppDependencyManager = .shared) {
        self.key = AppDependencyManager.Key(key, type: Value.self)
        self.manager = manager
        fallback = nil
    }

    /// Reads the dependency, or a default if none is registered.
    public init(
        key: AnyHashable? = nil, manager: AppDependencyManager = .shared,
        default defaultValueProvider: @autoclosure @escaping @Sendable () -> Value
    ) {
        self.key = AppDependencyManager.Key(key, type: Value.self)
        self.manager = manager
        fallback = defaultValueProvider
    }

    /// The dependency. Setting it, as a test may, replaces it for this intent only.
    public var wrappedValue: Value {
        get {
            do { return try resolve() } catch { preconditionFailure("\(error)") }
        }
        set { own.withValue { $0 = newValue } }
    }

    /// The wrapper itself.
    public var projectedValue: AppDependency<Value> { self }

    func prepare() async throws {
        if own.current == nil { try await manager.awaitProvider(for: key) }
        _ = try resolve()
    }

    private func resolve() throws -> Value {
        if let value = own.current { return value }
        if let registered = try manager.value(for: key), let value = registered as? Value { return value }
        guard let value = fallback?() else {
            throw AppIntentError(
                "No dependency of the type \(Value.self) is registered. Add it to AppDependencyManager at launch.")
        }
        wrappedValue = value
        return value
    }
}
