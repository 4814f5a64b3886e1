extension PersonNameComponents {
    /// Writes a name in the order of its script, or else of the person's language.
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
            let isEastAsian = [name.givenName, name.familyName].compactMap(\.self).joined()
                .contains(/^[\p{Han}\p{Hiragana}\p{Hangul}]+$/.matchingSemantics(.unicodeScalar))
            let own = [name.givenName, style == .long ? name.middleName : nil]
            let isFamilyFirst = isEastAsian || Locale.current.language.languageCode == .hungarian
            let whole = isFamilyFirst ? [name.familyName] + own : own + [name.familyName]
            let parts =
                switch style {
                case .short: [name.nickname ?? name.givenName ?? name.familyName]
                case .medium, .abbreviated: whole
                case .long: [name.namePrefix] + whole + [name.nameSuffix]
                }
            let words = parts.compactMap(\.self).filter { !$0.isEmpty }
            if style == .abbreviated { return words.map { $0.prefix(1) }.joined() }
            return words.joined(separator: isEastAsian ? "" : " ")
        }
    }

    /// Writes the name, by default the given and family names.
    public func formatted(_ style: FormatStyle = .name(style: .medium)) -> String { style.format(self) }
}

extension FormatStyle where Self == PersonNameComponents.FormatStyle {
    /// A style for names.
    public static func name(style: Self.Style) -> Self { Self(style: style) }
}
