import RootstockMarkdown
import Testing

struct MarkdownTests {
    private func outline(_ text: String, _ syntax: Markdown.Syntax = .inlineOnlyPreservingWhitespace) -> String {
        Markdown.spans(in: text, syntax: syntax).map { span in
            (span.intent.isEmpty ? "" : "<\(span.intent.rawValue)>") + span.text + (span.link.map { " → \($0)" } ?? "")
        }.joined(separator: "|")
    }

    @Test(arguments: [
        ("***both*** ~~out~~", "<3>both| |<32>out"), ("*a **b** c*", "<1>a |<3>b|<1> c"),
        (#"\*a\* `*b*`"#, "*a* |<4>*b*"), ("a &amp; b &copy;", "a & b ©"), ("*a\nb*\n_c_", "<1>a\nb|\n|<1>c"),
        ("[*a* b](c \"title\")", "<1>a → c| b → c"), ("![a cat](cat.png)", "a cat"), ("`\na\n`", "<4>\na\n"),
        ("at https://example.com/a_b_c.", "at |https://example.com/a_b_c → https://example.com/a_b_c|."),
        ("www.example.com\nnext", "www.example.com → http://www.example.com|\nnext"),
        ("ann@example.com", "ann@example.com → mailto:ann@example.com"), ("*a*\r\nb", "<1>a|\nb"),
    ])
    func inlineSyntaxIsRead(text: String, expected: String) { #expect(outline(text) == expected) }

    @Test(arguments: [
        "2 * 3 * 4", "snake_case_name", "**open", "[a] (b)", "* one\n* two", "# a/b\n\n\n> c\n---\n1. d",
        "  a & b  \n    c \n",
        "<b>bold</b> <script>", "[a]: b", "\n/\n", "\u{301}/\n\u{301}", "a/b\\", "```\ncode",
    ])
    func blocksAndWhiteSpaceStayAsTheyAre(text: String) { #expect(outline(text) == text) }

    @Test func theOptionsChooseTheSyntax() throws {
        let source = "# Title\n\nOne *two*\nthree\n\n- a\n- b\n\n```\nx\n```"
        #expect(outline(source, .full) == "Title\nOne |<1>two| three\na\nb\n|<4>x")
        #expect(outline("  # One\n *two* ", .inlineOnly) == "# One |<1>two")
        let kept = try AttributedString(
            markdown: "# a", options: .init(interpretedSyntax: .inlineOnlyPreservingWhitespace))
        #expect(try [kept, AttributedString(markdown: "# a")].map { String($0.characters) } == ["# a", "a"])
    }

    @Test func anAddressThatAnArgumentIsPartOfIsNoLink() {
        #expect(AttributedString(localized: "Mail \("ann").x@example.com").runs.compactMap(\.link) == [])
        #expect(
            AttributedString(localized: "\("Ann"): x@example.com").runs.compactMap(\.link?.absoluteString) == [
                "mailto:x@example.com"
            ])
    }

    @Test func deepNestingNeedsNoStack() {
        let stars = String(repeating: "*", count: 20_000)
        #expect(outline(stars + "a" + stars) == "<2>a")
    }
}
