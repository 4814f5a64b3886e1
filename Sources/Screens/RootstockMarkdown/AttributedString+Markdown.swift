extension AttributedString {
    /// How to read Markdown.
    public struct MarkdownParsingOptions: Sendable {
        /// Which syntax to read.
        public enum InterpretedSyntax: Sendable {
            case full
            case inlineOnly
            case inlineOnlyPreservingWhitespace
        }

        /// What to do with malformed Markdown, which here is always plain text.
        public enum FailurePolicy: Sendable {
            case throwError
            case returnPartiallyParsedIfPossible
        }

        /// Which syntax to read.
        public var interpretedSyntax: InterpretedSyntax

        /// Creates options.
        public init(
            allowsExtendedAttributes: Bool = false, interpretedSyntax: InterpretedSyntax = .full,
            failurePolicy: FailurePolicy = .throwError, languageCode: String? = nil
        ) {
            self.interpretedSyntax = interpretedSyntax
        }
    }

    /// Blocks are set apart by a line break, since there is no `presentationIntent` to tell them by.
    public init(markdown: String, options: MarkdownParsingOptions = .init(), baseURL: URL? = nil) throws {
        self.init(template: markdown, of: Phrase(), syntax: options.interpretedSyntax, baseURL: baseURL)
    }

    /// Translates a literal and reads its Markdown.
    public init(
        localized key: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
        comment: StaticString? = nil
    ) {
        self.init(template: key.phrase.template(table: table, in: ResourceBundle(bundle).strings), of: key.phrase)
    }

    /// Translates a resource and reads its Markdown.
    @_disfavoredOverload
    public init(localized resource: LocalizedStringResource) {
        self.init(template: resource.template, of: resource.defaultValue.phrase)
    }

    private init(
        template: String, of phrase: Phrase, syntax: Markdown.Syntax = .inlineOnlyPreservingWhitespace,
        baseURL: URL? = nil
    ) {
        self.init()
        for span in Markdown.spans(in: template, syntax: syntax) {
            var part = AttributedString(phrase.filling(span.text))
            if !span.intent.isEmpty { part.inlinePresentationIntent = span.intent }
            part.link = span.link.flatMap { URL(string: phrase.filling($0), relativeTo: baseURL) }
            append(part)
        }
    }
}
