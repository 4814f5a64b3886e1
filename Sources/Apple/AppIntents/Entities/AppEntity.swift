import RootstockSupport

/// A type of an app's own that intents take and return.
public protocol AppValue: TypeDisplayRepresentable, _IntentValue {}

/// A fixed choice that intents take and return.
public protocol AppEnum: AppValue, CaseDisplayRepresentable, RawRepresentable
where RawValue: LosslessStringConvertible, ValueType == Self, UnwrappedType == Self {}

/// One of an app's things, as intents take and return it.
public protocol AppEntity: AppValue, DisplayRepresentable, Identifiable
where ID: EntityIdentifierConvertible & Sendable, ValueType == Self, UnwrappedType == Self {
    /// The type of the query.
    associatedtype DefaultQuery: EntityQuery where DefaultQuery.Entity == Self
    /// Finds entities of this type.
    static var defaultQuery: DefaultQuery { get }
}

extension AppEntity {
    /// Marks a property that Shortcuts would offer.
    public typealias Property = EntityProperty
}

/// An identifier that can be written as text.
public protocol EntityIdentifierConvertible {
    /// The text.
    var entityIdentifierString: String { get }
    /// The identifier that a text stands for.
    static func entityIdentifier(for entityIdentifierString: String) -> Self?
}

extension String: EntityIdentifierConvertible {
    public var entityIdentifierString: String { self }
    public static func entityIdentifier(for entityIdentifierString: String) -> String? { entityIdentifierString }
}

extension Int: EntityIdentifierConvertible {
    public var entityIdentifierString: String { String(self) }
    public static func entityIdentifier(for entityIdentifierString: String) -> Int? { Int(entityIdentifierString) }
}

extension UUID: EntityIdentifierConvertible {
    public var entityIdentifierString: String { uuidString }
    public static func entityIdentifier(for entityIdentifierString: String) -> UUID? {
        UUID(uuidString: entityIdentifierString)
    }
}

/// A named property of an entity. Copies of an entity share it.
@propertyWrapper
public final class EntityProperty<Value: _IntentValue>: Sendable {
    /// The property's name.
    public let title: LocalizedStringResource
    private let stored = Guarded(Value._unset)

    /// Creates a property.
    public init(title: LocalizedStringResource) { self.title = title }

    /// Creates a property without a name of its own.
    public convenience init() { self.init(title: "") }

    /// The value. One that is not optional must be set before it is read.
    public var wrappedValue: Value {
        get {
            guard let value = stored.current else {
                preconditionFailure("Set the property \"\(title.key)\" (\(Value.self)) in its entity's initializer.")
            }
            return value
        }
        set { stored.withValue { $0 = newValue } }
    }

    /// The property itself.
    public var projectedValue: EntityProperty<Value> { self }
}
