/// How a value is named to people.
public struct DisplayRepresentation: Equatable, ExpressibleByStringLiteral, Sendable {
    /// A picture for Siri and Shortcuts to show.
    public struct Image: Equatable, Sendable {
        private enum Source: Equatable {
            case asset(String)
            case symbol(String)
            case data(Data)
            case file(URL)
        }

        private let source: Source

        /// A picture from the asset catalogs.
        public init(named name: String, isTemplate: Bool? = nil) { source = .asset(name) }
        /// A symbol.
        public init(systemName name: String, isTemplate: Bool? = nil) { source = .symbol(name) }
        /// A picture in memory.
        public init(data: Data, isTemplate: Bool? = nil) { source = .data(data) }
        /// A picture in a file.
        public init(url: URL, isTemplate: Bool? = nil) { source = .file(url) }
    }

    /// The name.
    public var title: LocalizedStringResource
    /// A second line.
    public var subtitle: LocalizedStringResource?
    /// A picture.
    public var image: Image?
    /// Other names.
    public var synonyms: [LocalizedStringResource]

    /// Creates a representation.
    public init(
        title: LocalizedStringResource, subtitle: LocalizedStringResource? = nil, image: Image? = nil,
        synonyms: [LocalizedStringResource] = []
    ) {
        self.title = title
        self.subtitle = subtitle
        self.image = image
        self.synonyms = synonyms
    }

    /// Creates a representation from its title.
    public init(stringLiteral value: String) { self.init(title: LocalizedStringResource(stringLiteral: value)) }
}

/// How a type is named to people.
public struct TypeDisplayRepresentation: ExpressibleByStringLiteral, Sendable {
    /// The name.
    public var name: LocalizedStringResource
    /// The name with a number, as in "3 books".
    public var numericFormat: LocalizedStringResource?
    /// Other names.
    public var synonyms: [LocalizedStringResource]

    /// Creates a representation.
    public init(
        name: LocalizedStringResource, numericFormat: LocalizedStringResource? = nil,
        synonyms: [LocalizedStringResource] = []
    ) {
        self.name = name
        self.numericFormat = numericFormat
        self.synonyms = synonyms
    }

    /// Creates a representation from its name.
    public init(stringLiteral value: String) { self.init(name: LocalizedStringResource(stringLiteral: value)) }
}

extension String.LocalizationValue.StringInterpolation {
    /// Appends the name of an entity or of an enumeration's case.
    public mutating func appendInterpolation(_ value: some AppValue & CustomLocalizedStringResourceConvertible) {
        appendInterpolation(String(localized: value.localizedStringResource))
    }
}

/// A type with a name to show.
public protocol TypeDisplayRepresentable {
    /// The type's name.
    static var typeDisplayRepresentation: TypeDisplayRepresentation { get }
}

/// A type whose values have names to show.
public protocol InstanceDisplayRepresentable: CustomLocalizedStringResourceConvertible {
    /// The value's name.
    var displayRepresentation: DisplayRepresentation { get }
}

extension InstanceDisplayRepresentable {
    /// The title of the value.
    public var localizedStringResource: LocalizedStringResource { displayRepresentation.title }
}

/// A type with a name to show, whose values have names too.
public protocol DisplayRepresentable: InstanceDisplayRepresentable, TypeDisplayRepresentable {}

/// An enumeration whose cases have names to show.
public protocol CaseDisplayRepresentable: CustomLocalizedStringResourceConvertible, CaseIterable, Hashable {
    /// The name of each case.
    static var caseDisplayRepresentations: [Self: DisplayRepresentation] { get }
}

extension CaseDisplayRepresentable {
    /// The title of the case, or its name in the code if it has none.
    public var localizedStringResource: LocalizedStringResource {
        Self.caseDisplayRepresentations[self]?.title ?? LocalizedStringResource(stringLiteral: String(describing: self))
    }
}
