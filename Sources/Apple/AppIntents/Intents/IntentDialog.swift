/// What an intent says.
public struct IntentDialog: ExpressibleByStringInterpolation, Sendable, CustomStringConvertible {
    private let full: LocalizedStringResource

    /// Creates a dialog.
    public init(_ string: LocalizedStringResource) { full = string }

    /// Creates a dialog, with a shorter text for beside a snippet.
    public init(full: LocalizedStringResource, supporting: LocalizedStringResource) { self.full = full }

    /// Creates a dialog from a literal.
    public init(stringLiteral value: String) { full = LocalizedStringResource(stringLiteral: value) }

    /// Creates a dialog from a literal with interpolations.
    public init(stringInterpolation: String.LocalizationValue.StringInterpolation) {
        full = LocalizedStringResource(stringInterpolation: stringInterpolation)
    }

    /// The whole text, translated.
    public var description: String { String(localized: full) }
}
