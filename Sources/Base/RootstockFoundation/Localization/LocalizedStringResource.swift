extension String {
    /// A literal to look up in the app's string catalogs.
    public struct LocalizationValue: Hashable, Sendable, ExpressibleByStringInterpolation {
        package let phrase: Phrase

        /// Creates a value from a key.
        public init(_ value: String) { phrase = Phrase(value) }

        /// Creates a value from a literal.
        public init(stringLiteral value: String) { self.init(value) }

        /// Creates a value from a literal with interpolations.
        public init(stringInterpolation: StringInterpolation) { phrase = stringInterpolation.phrase }

        /// Collects the parts of a literal.
        public struct StringInterpolation: _PhraseInterpolation {
            fileprivate var phrase = Phrase()

            /// Starts an empty string.
            public init(literalCapacity: Int, interpolationCount: Int) {}

            /// Appends literal text.
            public mutating func appendLiteral(_ literal: String) { phrase.append(literal: literal) }

            /// Appends a formatted value.
            public mutating func _append(_ text: String, number: Double?, specifier: String) {
                phrase.append(text, number: number, specifier: specifier)
            }
        }
    }

    /// Translates a literal.
    public init(
        localized keyAndValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        locale: Locale = .current, comment: StaticString? = nil
    ) {
        self = keyAndValue.phrase.filling(keyAndValue.phrase.template(table: table, in: ResourceBundle(bundle).strings))
    }

    /// Translates a key, or else gives a default.
    public init(
        localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        locale: Locale = .current, comment: StaticString? = nil
    ) {
        self.init(localized: LocalizedStringResource(key, defaultValue: defaultValue, table: table, bundle: bundle))
    }

    /// Translates a resource.
    @_disfavoredOverload
    public init(localized resource: LocalizedStringResource) {
        self = resource.defaultValue.phrase.filling(resource.template)
    }
}

/// A string that is translated when it is shown.
public struct LocalizedStringResource: Hashable, Sendable, ExpressibleByStringInterpolation {
    /// The key in the string catalog.
    public let key: String
    /// The text where no translation exists.
    public let defaultValue: String.LocalizationValue
    /// The name of the string catalog, if it is not `Localizable`.
    public let table: String?

    /// The locale whose language the string is shown in. The current one stands for the person's languages.
    public var locale: Locale
    private var resources: ResourceBundle

    /// Where a string's catalog is.
    public enum BundleDescription: Sendable {
        case main
        case forClass(AnyClass)
        case atURL(URL)

        fileprivate var resources: ResourceBundle {
            switch self {
            case .main: .main
            case .forClass(let aClass): ResourceBundle(for: aClass)
            case .atURL(let url): ResourceBundle(path: url.path)
            }
        }
    }

    package var template: String {
        let isCurrent = locale == .current || locale == .autoupdatingCurrent
        return defaultValue.phrase.template(
            table: table, key: key, in: resources.strings, languages: isCurrent ? nil : [locale.identifier])
    }

    /// Creates a resource whose key is its text.
    public init(
        _ keyAndValue: String.LocalizationValue, table: String? = nil, locale: Locale = .autoupdatingCurrent,
        bundle: Bundle? = nil, comment: StaticString? = nil
    ) {
        key = keyAndValue.phrase.key
        defaultValue = keyAndValue
        self.table = table
        self.locale = locale
        resources = ResourceBundle(bundle)
    }

    /// Creates a resource with a key of its own.
    public init(
        _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil,
        locale: Locale = .autoupdatingCurrent,
        bundle: Bundle? = nil, comment: StaticString? = nil
    ) {
        self.key = key.description
        self.defaultValue = defaultValue
        self.table = table
        self.locale = locale
        resources = ResourceBundle(bundle)
    }

    /// Creates a resource whose key is its text.
    public init(
        _ keyAndValue: String.LocalizationValue, table: String? = nil, locale: Locale = .autoupdatingCurrent,
        bundle: BundleDescription, comment: StaticString? = nil
    ) {
        self.init(keyAndValue, table: table, locale: locale)
        resources = bundle.resources
    }

    /// Creates a resource with a key of its own.
    public init(
        _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil,
        locale: Locale = .autoupdatingCurrent, bundle: BundleDescription, comment: StaticString? = nil
    ) {
        self.init(key, defaultValue: defaultValue, table: table, locale: locale)
        resources = bundle.resources
    }

    /// Creates a resource from a literal.
    public init(stringLiteral value: String) { self.init(String.LocalizationValue(value), table: nil) }

    /// Creates a resource from a literal with interpolations.
    public init(stringInterpolation: String.LocalizationValue.StringInterpolation) {
        self.init(String.LocalizationValue(stringInterpolation: stringInterpolation), table: nil)
    }
}

/// A type whose values have a name to show.
public protocol CustomLocalizedStringResourceConvertible {
    /// The name.
    var localizedStringResource: LocalizedStringResource { get }
}
