/// How Markdown says to show a span of text.
public struct InlinePresentationIntent: OptionSet, Hashable, Codable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let emphasized = Self(rawValue: 1)
    public static let stronglyEmphasized = Self(rawValue: 2)
    public static let code = Self(rawValue: 4)
    public static let strikethrough = Self(rawValue: 32)
}

extension AttributeScopes {
    /// The attributes that Markdown sets.
    public struct _MarkdownAttributes: AttributeScope {
        /// Emphasis, code and strikethrough.
        public let inlinePresentationIntent: InlinePresentationIntentAttribute

        /// The key of `inlinePresentationIntent`.
        public enum InlinePresentationIntentAttribute: AttributedStringKey {
            /// The type of the attribute.
            public typealias Value = InlinePresentationIntent
            /// The name of the attribute.
            public static let name = "NSInlinePresentationIntent"
        }
    }
}

extension AttributeDynamicLookup {
    /// Lets a Markdown attribute be written as a property.
    public subscript<T: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes._MarkdownAttributes, T>)
        -> T
    {
        self[T.self]
    }
}
