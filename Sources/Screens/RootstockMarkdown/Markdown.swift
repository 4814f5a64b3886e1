import CMarkdown
import Foundation

/// Reads the Markdown that `Text` shows, with cmark-gfm: emphasis, strikethrough, code and links.
package enum Markdown {
    package struct Span: Equatable {
        package var text: String
        package var intent: InlinePresentationIntent = []
        package var link: String?
    }

    package typealias Syntax = AttributedString.MarkdownParsingOptions.InterpretedSyntax

    /// A character for private use. Between spaces, it stands for a line break or an end of the text.
    ///
    /// cmark-gfm has no mode for inline syntax alone, but one line that starts and ends so has no blocks and loses no space.
    private static let lineMark = "\u{10EFFF}"
    private static let extensions: Void = cmark_gfm_core_extensions_ensure_registered()

    package static func spans(in text: String, syntax: Syntax = .inlineOnlyPreservingWhitespace) -> [Span] {
        switch syntax {
        case .full:
            return parse(text)
        case .inlineOnly:
            let lines = text.split(whereSeparator: \.isNewline).map { $0.trimmingCharacters(in: .whitespaces) }
            return spans(in: lines.joined(separator: " "))
        case .inlineOnlyPreservingWhitespace:
            return mayHaveMarkup(text) ? parseAsOneLine(text) : [Span(text: text)]
        }
    }

    /// Most texts have none, and a screen may show thousands.
    private static func mayHaveMarkup(_ text: String) -> Bool {
        var wCount = 0
        return text.utf8.contains { byte in
            wCount = byte == UInt8(ascii: "w") ? wCount + 1 : 0
            return wCount == 3 || "*_~`[<\\&@/".utf8.contains(byte)
        }
    }

    private static func parseAsOneLine(_ text: String) -> [Span] {
        let lines = text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r" || $0 == "\r\n" }
        var spans = parse("\(lineMark) " + lines.joined(separator: " \(lineMark) ") + " \(lineMark)")
        guard let last = spans.indices.last else { return [] }
        spans[0].text.unicodeScalars.removeFirst(min(2, spans[0].text.unicodeScalars.count))
        spans[last].text.unicodeScalars.removeLast(min(2, spans[last].text.unicodeScalars.count))
        for index in spans.indices where lines.count > 1 {
            // A code span gives up a space at each of its ends.
            spans[index].text.replace(/\x20?\u{10EFFF}\x20?/.matchingSemantics(.unicodeScalar), with: "\n")
        }
        return spans.filter { !$0.text.isEmpty }
    }

    private static func parse(_ text: String) -> [Span] {
        _ = extensions
        let parser = cmark_parser_new(CMARK_OPT_DEFAULT)
        defer { cmark_parser_free(parser) }
        for name in ["strikethrough", "autolink"] {
            cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(name))
        }
        cmark_parser_feed(parser, text, text.utf8.count)
        let document = cmark_parser_finish(parser)
        defer { cmark_node_free(document) }
        let iterator = cmark_iter_new(document)
        defer { cmark_iter_free(iterator) }

        var collector = SpanCollector()
        while case let event = cmark_iter_next(iterator), event != CMARK_EVENT_DONE {
            collector.visit(cmark_iter_get_node(iterator), isEntering: event == CMARK_EVENT_ENTER)
        }
        return unlinkingPartialAddresses(in: collector.spans)
    }

    /// An argument of a localized string stands as a character for private use, which cuts a bare mail address short.
    private static func unlinkingPartialAddresses(in spans: [Span]) -> [Span] {
        spans.indices.map { index in
            var span = spans[index]
            guard span.link == "mailto:\(span.text)" else { return span }
            let neighbours = [
                spans[..<index].last?.text.unicodeScalars.last, spans[(index + 1)...].first?.text.unicodeScalars.first,
            ]
            if neighbours.contains(where: { $0?.properties.generalCategory == .privateUse }) { span.link = nil }
            return span
        }
    }
}

/// Flattens a document's tree into spans, joining neighbours that look alike.
private struct SpanCollector {
    private(set) var spans: [Markdown.Span] = []
    /// The looks of the nodes around the present one, as spans without text.
    private var looks = [Markdown.Span(text: "")]
    private var isBlockEnded = false

    mutating func visit(_ node: OpaquePointer?, isEntering: Bool) {
        let literal = cmark_node_get_literal(node).map { String(cString: $0) } ?? ""
        // By name, since an extension's kinds of node get their numbers at run time.
        switch String(cString: cmark_node_get_type_string(node)) {
        case "text", "html_inline": add(literal)
        case "code": add(literal, intent: .code)
        case "softbreak": add(" ")
        case "linebreak": add("\n")
        case "emph": nest(isEntering, intent: .emphasized)
        case "strong": nest(isEntering, intent: .stronglyEmphasized)
        case "strikethrough": nest(isEntering, intent: .strikethrough)
        case "link": nest(isEntering, link: cmark_node_get_url(node).map { String(cString: $0) })
        case "paragraph", "heading": isBlockEnded = isBlockEnded || !isEntering
        case let kind where kind == "code_block" || kind == "html_block":
            add(literal.trimmingCharacters(in: .newlines), intent: kind == "code_block" ? .code : [])
            isBlockEnded = true
        default: break
        }
    }

    private mutating func nest(_ isEntering: Bool, intent: InlinePresentationIntent = [], link: String? = nil) {
        guard isEntering, var look = looks.last else { return looks.removeLast(1) }
        look.intent.formUnion(intent)
        look.link = link ?? look.link
        looks.append(look)
    }

    private mutating func add(_ text: String, intent: InlinePresentationIntent = []) {
        guard !text.isEmpty, var span = looks.last else { return }
        if exchange(&isBlockEnded, with: false), !spans.isEmpty { append(Markdown.Span(text: "\n")) }
        span.text = text
        span.intent.formUnion(intent)
        append(span)
    }

    private mutating func append(_ span: Markdown.Span) {
        guard spans.last?.intent == span.intent, spans.last?.link == span.link else { return spans.append(span) }
        spans[spans.count - 1].text += span.text
    }
}
