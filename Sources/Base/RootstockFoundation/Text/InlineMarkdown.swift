/// How Markdown says to show a span of text.
public struct InlinePresentationIntent: OptionSet, Hashable, Sendable {
    /// The bits of the set.
    public let rawValue: UInt

    /// Creates a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// Italic.
    public static let emphasized = Self(rawValue: 1)
    /// Bold.
    public static let stronglyEmphasized = Self(rawValue: 2)
    /// Monospaced.
    public static let code = Self(rawValue: 4)
    /// Struck through.
    public static let strikethrough = Self(rawValue: 32)
}

/// Reads the Markdown that `Text` shows: emphasis, strikethrough, code and links. Anything else stays as it is.
package struct InlineMarkdown {
    package struct Span: Equatable {
        package var text: String
        package var intent: InlinePresentationIntent = []
        package var link: String?
    }

    /// A run of `*`, `_` or `~` that no other has closed yet.
    private struct Opener {
        let mark: Character
        let span: Int
    }

    private static let marks = Set("*_~`[<\\".utf8)
    /// Keeps the search for a closing mark from making the whole quadratic.
    private static let reach = 2_000

    private var spans: [Span] = []
    private var openers: [Opener] = []
    private var plain = ""

    package static func spans(in text: String, allowsLinks: Bool = true) -> [Span] {
        guard text.utf8.contains(where: marks.contains) || text.utf8.contains(UInt8(ascii: "/")) else {
            return [Span(text: text)]
        }
        var reader = Self()
        var (rest, previous) = (text[...], Character(" "))
        while let next = rest.first {
            let before = rest
            let isRead =
                switch next {
                case "\\": reader.readEscape(&rest)
                case "`": reader.readCode(&rest)
                case "*", "_", "~": reader.readEmphasis(&rest, mark: next, after: previous)
                case "[": allowsLinks && reader.readLink(&rest)
                case "<", "h": allowsLinks && !previous.isLetter && reader.readAddress(&rest)
                default: false
                }
            if !isRead { reader.plain.append(rest.removeFirst()) }
            previous = before[..<rest.startIndex].last ?? next
        }
        reader.add([])
        return reader.spans.filter { !$0.text.isEmpty }.reduce(into: []) { joined, span in
            if let last = joined.last, last.intent == span.intent, last.link == span.link {
                joined[joined.count - 1].text += span.text
            } else {
                joined.append(span)
            }
        }
    }

    private mutating func add(_ more: [Span]) {
        spans += [Span(text: plain)] + more
        plain = ""
    }

    private mutating func readEscape(_ rest: inout Substring) -> Bool {
        guard let next = rest.dropFirst().first, next.isASCII, next.isPunctuation || next.isSymbol else { return false }
        plain.append(next)
        rest.removeFirst(2)
        return true
    }

    private mutating func readCode(_ rest: inout Substring) -> Bool {
        let fence = rest.prefix { $0 == "`" }
        rest = rest[fence.endIndex...]
        if let end = rest.prefix(Self.reach).firstRange(of: fence) {
            add([Span(text: String(rest[..<end.lowerBound]), intent: .code)])
            rest = rest[end.upperBound...]
        } else {
            plain += fence
        }
        return true
    }

    private mutating func readLink(_ rest: inout Substring) -> Bool {
        guard let match = rest.prefix(Self.reach).prefixMatch(of: /\[([^\[\]]*)\]\(((?:[^\s()]|\([^\s()]*\))*)\)/)
        else { return false }
        let label = Self.spans(in: String(match.1), allowsLinks: false)
        add(label.map { Span(text: $0.text, intent: $0.intent, link: String(match.2)) })
        rest = rest[match.range.upperBound...]
        return true
    }

    private mutating func readAddress(_ rest: inout Substring) -> Bool {
        guard rest.hasPrefix("http") || rest.hasPrefix("<http"),
            let match = rest.prefixMatch(of: /<(https?:\/\/[^\s>]+)>|(https?:\/\/[^\s<]*[^\s<.,:;!?)*_~])/),
            let address = (match.1 ?? match.2).map(String.init)
        else { return false }
        add([Span(text: address, link: address)])
        rest = rest[match.range.upperBound...]
        return true
    }

    private mutating func readEmphasis(_ rest: inout Substring, mark: Character, after previous: Character) -> Bool {
        var run = rest.prefix { $0 == mark }
        rest = rest[run.endIndex...]
        let next = rest.first ?? " "
        func isInWord(_ character: Character) -> Bool { mark == "_" && (character.isLetter || character.isNumber) }
        add([])
        while !run.isEmpty, !previous.isWhitespace, !isInWord(next),
            let position = openers.lastIndex(where: { $0.mark == mark })
        {
            let start = openers[position].span
            let width = min(2, run.count, spans[start].text.count)
            let intent: InlinePresentationIntent =
                mark == "~" ? .strikethrough : width == 2 ? .stronglyEmphasized : .emphasized
            for index in spans.indices[(start + 1)...] { spans[index].intent.insert(intent) }
            spans[start].text.removeLast(width)
            run.removeFirst(width)
            openers.removeSubrange((spans[start].text.isEmpty ? position : position + 1)...)
        }
        add([Span(text: String(run))])
        if !run.isEmpty, !next.isWhitespace, !isInWord(previous) {
            openers.append(Opener(mark: mark, span: spans.count - 1))
        }
        return true
    }
}
