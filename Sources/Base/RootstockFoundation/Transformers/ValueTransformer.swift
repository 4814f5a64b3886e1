/// The name under which a ``ValueTransformer`` is registered.
public struct NSValueTransformerName: RawRepresentable, Hashable, Sendable {
    /// The name as text.
    public let rawValue: String

    /// Creates a name.
    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    /// Creates a name.
    public init(_ rawValue: String) {
        self.rawValue = rawValue
    }

    /// The name of ``NSSecureUnarchiveFromDataTransformer``, which is always registered.
    public static let secureUnarchiveFromDataTransformerName = Self("NSSecureUnarchiveFromData")
}

/// Converts values from one representation to another. Subclass it to store a transformable attribute.
open class ValueTransformer: NSObject {
    private static let lock = NSLock()
    // Guarded by `lock`.
    private nonisolated(unsafe) static var registry: [NSValueTransformerName: ValueTransformer] = [
        .secureUnarchiveFromDataTransformerName: NSSecureUnarchiveFromDataTransformer(),
        NSValueTransformerName("NSSecureUnarchiveFromDataTransformer"): NSSecureUnarchiveFromDataTransformer(),
    ]

    /// Creates a transformer.
    public override init() {
        super.init()
    }

    /// Lets a schema make a transformer from its class, while subclasses still `override init()`. Not for direct use.
    public required convenience init(_fromClass: Void) { self.init() }

    /// Registers a transformer under a name, or removes the name if the transformer is nil.
    open class func setValueTransformer(_ transformer: ValueTransformer?, forName name: NSValueTransformerName) {
        lock.withLock { registry[name] = transformer }
    }

    /// The names of the registered transformers.
    open class func valueTransformerNames() -> [NSValueTransformerName] {
        lock.withLock { registry.keys.sorted { $0.rawValue < $1.rawValue } }
    }

    /// The transformer registered under a name.
    package static func registered(as name: NSValueTransformerName) -> ValueTransformer? {
        lock.withLock { registry[name] }
    }

    /// The class of the values that ``transformedValue(_:)`` returns.
    open class func transformedValueClass() -> AnyClass { NSObject.self }

    /// Whether ``reverseTransformedValue(_:)`` may be called.
    open class func allowsReverseTransformation() -> Bool { true }

    /// Transforms a value. The default returns it unchanged.
    open func transformedValue(_ value: Any?) -> Any? { value }

    /// Reverses the transformation. The default calls ``transformedValue(_:)``.
    open func reverseTransformedValue(_ value: Any?) -> Any? { transformedValue(value) }
}

/// Lets an initializer return an existing object, which only one in a protocol extension can.
public protocol _NamedValueTransformer {}

extension ValueTransformer: _NamedValueTransformer {}

extension _NamedValueTransformer {
    /// Finds the transformer registered under a name.
    public init?(forName name: NSValueTransformerName) {
        guard let transformer = ValueTransformer.registered(as: name) as? Self else { return nil }
        self = transformer
    }
}
