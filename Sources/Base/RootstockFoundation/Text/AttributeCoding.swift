/// How one kind of attribute is written and read.
package struct AttributeCoding: Sendable {
    let name: String
    /// Takes the attribute out of a container.
    let take: @Sendable (inout AttributeContainer) -> (any Encodable)?
    let read: @Sendable (any Decoder, inout AttributeContainer) throws -> Void

    package init<Key: AttributedStringKey>(_ key: Key.Type) where Key.Value: Codable & Sendable {
        self.init(key, stored: { $0 }, value: { $0 })
    }

    /// For a value that is coded as another.
    package init<Key: AttributedStringKey, Stored: Codable & Sendable>(
        _ key: Key.Type, stored: @escaping @Sendable (Key.Value) -> Stored,
        value: @escaping @Sendable (Stored) -> Key.Value
    ) where Key.Value: Sendable {
        name = Key.name
        take = { $0[Key.self].take().map(stored) }
        read = { $1[Key.self] = value(try $0.singleValueContainer().decode(Stored.self)) }
    }

    /// Those of the screens' module count if the program has it.
    static let all: [AttributeCoding] =
        [
            Self(AttributeScopes._MarkdownAttributes.InlinePresentationIntentAttribute.self),
            Self(AttributeScopes.FoundationAttributes.LinkAttribute.self),
            Self(AttributeScopes.FoundationAttributes.ImageURLAttribute.self),
            Self(AttributeScopes.FoundationAttributes.AlternateDescriptionAttribute.self),
            Self(AttributeScopes.FoundationAttributes.LanguageIdentifierAttribute.self),
        ] + ((NSClassFromString("RootstockUI.TextAttributeCodings") as? any AttributeCodings.Type)?.all ?? [])
}

/// The attributes that a module adds.
package protocol AttributeCodings {
    static var all: [AttributeCoding] { get }
}
