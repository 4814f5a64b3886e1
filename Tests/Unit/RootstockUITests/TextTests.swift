import RootstockTesting
import RootstockUI
import Testing

@MainActor
struct TextTests {
    @Test func markdownStylesLiteralsButNotTheirArguments() {
        let name = "*Ann*"
        let runs = Text("**Hello \(name)**, see [the _map_](https://example.com/a_b)").runs
        #expect(runs.map(\.string) == ["Hello *Ann*", ", see ", "the ", "map"])
        #expect(runs.map(\.style.weight) == [.bold, nil, nil, nil])
        #expect(runs.last?.link?.path == "/a_b" && runs.last?.style.isItalic == true)
        #expect(Text(name).string == name)
        #expect(Text("100% of \(3), 50%").string == "100% of 3, 50%")
    }

    @Test func interpolatedTextsAndImagesKeepTheirStyle() {
        let runs = Text("\(Image(systemName: "star")) by \(Text("Bo").bold())!").italic().runs
        #expect(runs.map(\.string) == ["", " by ", "Bo", "!"])
        #expect(runs[0].image == Image(systemName: "star"))
        #expect(runs[2].style.weight == .bold && runs[2].style.isItalic == true)
    }

    @Test(arguments: [(0, "0 Entries"), (1, "1 Entry"), (1_200, "1,200 Entries")])
    func nounsAgreeWithTheirNumber(count: Int, expected: String) {
        #expect(Text("^[\(count) Entry](inflect: true)").string == expected)
    }

    @Test func attributedStringsKeepTheirAttributes() throws {
        var string = try AttributedString(markdown: "a `b` c")
        let last = try #require(string.range(of: "c"))
        string[last].foregroundColor = .red
        let runs = Text(string).runs
        #expect(runs.map(\.style.design) == [nil, .monospaced, nil, nil])
        #expect(runs.last?.style.color == .red)
    }

    @Test func aTimerKeepsRunning() async throws {
        let window = TestWindow { Text(Date.now - 3_661, style: .timer) }
        let first = window.texts
        #expect(first.first?.hasPrefix("1:01:") == true)
        try await window.wait { window.texts != first }
        #expect(Text(timerInterval: Date.distantPast...Date.now - 5).string == "0:00")
    }

    @Test func aLabelStyleMayUseALabel() {
        struct Starred: LabelStyle {
            func makeBody(configuration: Configuration) -> some View {
                HStack {
                    Label(configuration)
                    Text("star")
                }
            }
        }
        #expect(TestWindow { Label("Inbox", systemImage: "tray").labelStyle(Starred()) }.texts == ["Inbox", "star"])
    }
}
