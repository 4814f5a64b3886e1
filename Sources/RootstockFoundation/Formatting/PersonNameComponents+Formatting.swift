extension PersonNameComponents {
    /// Writes a name with the given name first.
    public struct FormatStyle: Foundation.FormatStyle, Sendable {
        /// How much of the name to write.
        public enum Style: Codable, Hashable, Sendable {
            case short
            case medium
            case long
            case abbreviated
        }

        let style: Style

        /// Writes a name.
        public func format(_ name: PersonNameComponents) -> String {
            let parts =
                switch style {
                case .short: [name.nickname ?? name.givenName ?? name.familyName]
                case .medium, .abbreviated: [name.givenName, name.familyName]
                case .long: [name.namePrefix, name.givenName, name.middleName, name.familyName, name.nameSuffix]
                }
            let words = parts.compactMap(\.self).filter { !$0.isEmpty }
            return style == .abbreviated ? words.map { $0.prefix(1) }.joined() : words.joined(separator: " ")
        }
    }

    /// Writes the name, by default the given and family names.
    public func formatted(_ style: FormatStyle = .name(style: .medium)) -> String { style.format(self) }
}

extension FormatStyle where Self == PersonNameComponents.FormatStyle {
    /// A style for names.
    public static func name(style: Self.Style) -> Self { Self(style: style) }
}
