import RootstockRuntime

/// What reflection tells about a type, worked out once.
@MainActor
final class ViewType {
    private static var known: [ObjectIdentifier: ViewType] = [:]

    let type: Any.Type
    let isPrimitive: Bool
    private(set) lazy var fields = ReflectedField.all(in: type)
    /// Dynamic properties, each after those nested in it.
    private var properties: [(offset: Int, type: any DynamicProperty.Type)] = []
    /// The bytes that make up a value, without padding and initial state.
    private var significantBytes: [Range<Int>] = []

    static func of(_ type: Any.Type) -> ViewType {
        if let viewType = known[ObjectIdentifier(type)] { return viewType }
        let viewType = ViewType(type)
        known[ObjectIdentifier(type)] = viewType
        return viewType
    }

    private init(_ type: Any.Type) {
        self.type = type
        isPrimitive = type is any Primitive.Type
        // A primitive passes its content on, and the content's own node compares it.
        guard !isPrimitive else { return }
        findProperties(in: type, at: 0)
        findBytes(in: type, at: 0)
    }

    private func findProperties(in type: Any.Type, at base: Int) {
        for field in ReflectedField.all(in: type) {
            let offset = base + field.offset
            if let embedded = field.type as? any EmbeddedValue.Type {
                findProperties(in: embedded.valueType, at: offset)
            } else if let property = field.type as? any DynamicProperty.Type {
                if !(property is any GraphProperty.Type) { findProperties(in: property, at: offset) }
                properties.append((offset, property))
            }
        }
    }

    private func findBytes(in type: Any.Type, at base: Int) {
        let fields = ReflectedField.all(in: type)
        func size<Value>(_: Value.Type) -> Int { MemoryLayout<Value>.size }
        if fields.isEmpty { significantBytes.append(base..<base + size(type)) }
        for field in fields where !(field.type is any StateProperty.Type) {
            findBytes(in: field.type, at: base + field.offset)
        }
    }

    /// Whether two values are certainly the same. Equal values in different memory count as different.
    func isSame<Value>(_ value: Value, asValue other: Value) -> Bool {
        guard !isPrimitive else { return false }
        return withUnsafeBytes(of: value) { left in
            withUnsafeBytes(of: other) { right in
                guard let left = left.baseAddress, let right = right.baseAddress else { return true }
                return significantBytes.allSatisfy {
                    memcmp(left + $0.lowerBound, right + $0.lowerBound, $0.count) == 0
                }
            }
        }
    }

    func isSame<Content: View>(_ view: Content, as other: any View) -> Bool {
        !isPrimitive && (other as? Content).map { isSame(view, asValue: $0) } ?? false
    }

    /// A node's storage, with nil for all but the state that may have changed.
    func changedState(in storage: [AnyObject?]) -> [AnyObject?] {
        zip(properties, storage).map { property, stored in
            property.type is any StateProperty.Type && (stored as? any StateStorage)?.mayHaveChanged != false
                ? stored : nil
        }
    }

    /// Connects the dynamic properties of `value` to the storage of its node.
    func install<Value>(in value: inout Value, storage: inout [AnyObject?], scope: EnvironmentScope?) {
        guard !properties.isEmpty else { return }
        if storage.isEmpty { storage = Array(repeating: nil, count: properties.count) }
        withUnsafeMutablePointer(to: &value) { pointer in
            for (index, property) in properties.enumerated() {
                let address = UnsafeMutableRawPointer(pointer) + property.offset
                if let type = property.type as? any GraphProperty.Type {
                    type.attach(at: address, storage: &storage[index], scope: scope)
                } else {
                    property.type.update(at: address)
                }
            }
        }
    }
}

extension DynamicProperty {
    fileprivate static func update(at address: UnsafeMutableRawPointer) {
        address.assumingMemoryBound(to: Self.self).pointee.update()
    }
}

extension GraphProperty {
    fileprivate static func attach(
        at address: UnsafeMutableRawPointer, storage: inout AnyObject?, scope: EnvironmentScope?
    ) {
        address.assumingMemoryBound(to: Self.self).pointee.attach(storage: &storage, scope: scope)
    }
}
