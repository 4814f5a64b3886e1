extension Schema {
    /// The description of a property that holds a value.
    public class Attribute: SchemaProperty {
        /// The property's name in Swift.
        public var name = ""
        /// The name that the property had in an earlier version, or the empty string.
        public var originalName: String
        /// How the value is stored.
        public var options: [Option]
        /// A text that tells apart two versions of the same shape.
        public var hashModifier: String?
        /// The property's initial value, if it declares one.
        public var defaultValue: Any?
        /// The property's type in Swift. It is `Any` in a decoded schema.
        public var valueType: Any.Type = Any.self {
            didSet { typeName = String(describing: valueType) }
        }
        private var typeName = ""

        /// Creates an attribute from the arguments of `@Attribute`.
        public init(_ options: Option..., originalName: String? = nil, hashModifier: String? = nil) {
            self.options = options
            self.originalName = originalName ?? ""
            self.hashModifier = hashModifier
        }

        /// Creates a complete attribute.
        public init(
            name: String, originalName: String? = nil, options: [Option] = [], valueType: Any.Type,
            defaultValue: Any? = nil, hashModifier: String? = nil
        ) {
            self.name = name
            self.originalName = originalName ?? ""
            self.options = options
            self.valueType = valueType
            self.defaultValue = defaultValue
            self.hashModifier = hashModifier
            typeName = String(describing: valueType)
        }

        /// Whether the value may be nil.
        public var isOptional: Bool { typeName.hasPrefix("Optional<") }
        /// Whether no two models may share a value.
        public var isUnique: Bool { options.contains(.unique) }
        /// Whether the attribute is ephemeral.
        public var isTransient: Bool { options.contains(.ephemeral) }
        /// Whether a value transformer encodes the value.
        public var isTransformable: Bool { options.contains { $0.transformer != nil } }
        /// Whether the attribute is marked `.codable`.
        public var isCodable: Bool { options.contains(.codable) }

        private enum CodingKeys: CodingKey { case name, originalName, options, hashModifier, typeName }

        /// Compares name, type and options.
        public static func == (lhs: Attribute, rhs: Attribute) -> Bool {
            (lhs.name, lhs.originalName, lhs.options, lhs.hashModifier, lhs.typeName)
                == (rhs.name, rhs.originalName, rhs.options, rhs.hashModifier, rhs.typeName)
        }

        /// Hashes the name.
        public func hash(into hasher: inout Hasher) { hasher.combine(name) }
    }

    /// The description of an attribute whose value is a `Codable` struct.
    public final class CompositeAttribute: Attribute {
        /// The struct's stored properties. A decoded schema has none.
        public var properties: [Attribute] {
            StoredField.all(of: valueType).map { .describing($0.name, type: $0.type) }
        }
    }
}

extension Schema.Attribute {
    /// A choice of how an attribute is stored.
    public struct Option: Codable, Hashable, Sendable {
        private let name: String
        private var transformerName: String?
        private var makeTransformer: (@Sendable () -> ValueTransformer)?

        /// One row per value: inserting a duplicate updates the existing model.
        public static let unique = Option(name: "unique")
        /// Keeps a large value in a file beside the store, and loads the value only when it is read.
        public static let externalStorage = Option(name: "externalStorage")
        /// Marks the value for an encrypted cloud field. It changes nothing in the local store.
        public static let allowsCloudEncryption = Option(name: "allowsCloudEncryption")
        /// Keeps the value in the history's record of the model's deletion.
        public static let preserveValueOnDeletion = Option(name: "preserveValueOnDeletion")
        /// Observed like any attribute, but never stored.
        public static let ephemeral = Option(name: "ephemeral")
        /// Accepted for Apple's sake; there is no Spotlight to index the value.
        public static let spotlight = Option(name: "spotlight")
        /// Keeps the text in a full-text index, for ``FetchDescriptor/searchText``. Not in Apple's SwiftData.
        ///
        /// ```swift
        /// @Model
        /// final class Note {
        ///     @Attribute(.fullText) var text = ""
        ///
        ///     init() {}
        /// }
        /// ```
        public static let fullText = Option(name: "fullText")
        /// Stores the value in its encoded form, as every `Codable` value is.
        public static let codable = Option(name: "codable")

        /// Stores the `Data` that a transformer of this class makes of the value.
        public static func transformable(by transformerType: ValueTransformer.Type) -> Option {
            Option(name: "transformable", transformerName: String(describing: transformerType)) {
                transformerType.init(_fromClass: ())
            }
        }

        /// Stores the `Data` that the transformer registered under this name makes of the value.
        public static func transformable(by transformerName: String) -> Option {
            Option(name: "transformable", transformerName: transformerName)
        }

        var transformer: (() throws -> ValueTransformer)? {
            guard let transformerName else { return nil }
            return { [makeTransformer] in
                if let found = makeTransformer?() ?? ValueTransformer(forName: NSValueTransformerName(transformerName))
                {
                    return found
                }
                throw CodingProblem(
                    description: "no transformer is named \(transformerName); "
                        + "register it with ValueTransformer.setValueTransformer(_:forName:)")
            }
        }

        private enum CodingKeys: CodingKey { case name, transformerName }

        /// Compares the kind of option, and the transformer's name.
        public static func == (lhs: Option, rhs: Option) -> Bool {
            lhs.name == rhs.name && lhs.transformerName == rhs.transformerName
        }

        /// Hashes the kind of option.
        public func hash(into hasher: inout Hasher) { hasher.combine(name) }
    }

    /// A plain attribute, or a composite one for a struct.
    static func describing(_ name: String, type: Any.Type) -> Schema.Attribute {
        StoredField.all(of: type).isEmpty
            ? Schema.Attribute(name: name, valueType: type) : Schema.CompositeAttribute(name: name, valueType: type)
    }
}
