import RootstockRuntime
import RootstockSQLite

/// What an app's type can read, recorded in the store so that an import needs no Swift type to refuse the rest.
///
/// A part that is nil sets no condition.
package struct ValueShape: Codable, Equatable, Sendable {
    package struct Member: Codable, Equatable, Sendable {
        package var name: String
        package var isRequired: Bool
        package var shape: ValueShape
    }

    private static let depthLimit = 4

    /// For a built-in type: how its column would hold it, and its name.
    package var encoding: ColumnEncoding?
    package var type: String?
    /// For an enumeration: the JSON of each case.
    package var cases: [String]?
    /// For an array or a set, the shape of its elements. It is in an array because a struct cannot contain itself.
    private var elements: [ValueShape]?
    /// For a struct, its fields.
    package var members: [Member]?
    package var allowsNull: Bool?

    package var element: ValueShape? { elements?.first }

    /// Nil if the column's encoding says all that is known.
    init?(of attribute: AttributeProperty) {
        guard attribute.access.encoding != .transformed, !(attribute.wrappedType is any ColumnValue.Type) else {
            return nil
        }
        self.init(of: attribute.wrappedType, depth: 0)
        if self == Self() { return nil }
    }

    private init() {}

    private init(of type: Any.Type, depth: Int) {
        self.init()
        guard depth < Self.depthLimit else { return }
        if let optional = type as? any OptionalValue.Type {
            self = Self(of: optional.wrappedType, depth: depth)
            allowsNull = true
        } else if let native = type as? any ColumnValue.Type {
            encoding = native.encoding
            self.type = "\(type)"
        } else if let list = type as? any ListValue.Type {
            elements = [Self(of: list.elementType, depth: depth + 1)]
        } else if let codable = type as? any Codable.Type {
            cases = Self.cases(of: codable, isColumn: depth == 0)
            members = Self.members(of: type, depth: depth)
        }
    }

    // Neither of these tries the app's decoders on invented values, since one may trap on what it never expects.

    private static func cases<Value: Codable>(of _: Value.Type, isColumn: Bool) -> [String]? {
        guard let codec = isColumn ? ColumnCodec<Value>.standard() : .json else { return nil }
        return try? ReflectedCases.all(of: Value.self)?.map {
            JSONText.value(try codec.encode($0), encoding: codec.encoding)
        }
    }

    private static func members(of type: Any.Type, depth: Int) -> [Member]? {
        let fields = StoredField.all(of: type)
        // A struct with one field may be a wrapper that is coded as that field.
        guard fields.count > 1, !(type is any RawRepresentable.Type) else { return nil }
        return fields.map { field in
            let hasDefault = (type as? any _HasFieldDefaults.Type)?._$defaultValue(of: field.name) != nil
            return Member(
                name: field.name, isRequired: !hasDefault && !(field.type is any OptionalValue.Type),
                shape: Self(of: field.type, depth: depth + 1))
        }
    }
}

/// A collection that is coded as a JSON array.
protocol ListValue: Sequence, ExpressibleByArrayLiteral {}

extension Array: ListValue {}
extension Set: ListValue {}
