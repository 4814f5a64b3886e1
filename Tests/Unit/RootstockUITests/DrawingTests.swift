import RootstockTesting
import RootstockUI
import Testing

@MainActor
struct DrawingTests {
    private func corners(of path: Path) -> [CGFloat] {
        let rect = path.boundingRect
        return [rect.minX, rect.minY, rect.maxX, rect.maxY].map { $0.rounded() }
    }

    @Test func onlySensitiveViewsAreRedactedForPrivacy() {
        let window = Window {
            Text("Outside").privacySensitive()
            Group {
                Text("Name")
                Text("Balance").privacySensitive()
            }
            .redacted(reason: .privacy)
        }
        let isRedacted = window.graph.tree.children.map { item in
            item.modifiers.contains { if case .redacted? = $0 as? DrawingEffect { true } else { false } }
        }
        #expect(isRedacted == [false, false, true])
    }

    @Test func shapesKeepToTheirRectangles() {
        let rect = CGRect(x: 0, y: 0, width: 200, height: 100)
        #expect(corners(of: Circle().path(in: rect)) == [50, 0, 150, 100])
        #expect(corners(of: Capsule().inset(by: 10).path(in: rect)) == [10, 10, 190, 90])
        #expect(corners(of: Circle().trim(from: 0, to: 0.25).path(in: rect)) == [100, 50, 150, 100])
        #expect(corners(of: Rectangle().rotation(.degrees(90)).path(in: rect)) == [50, -50, 150, 150])
        #expect(Circle().trim(from: 0.5, to: .nan).path(in: rect).isEmpty)
    }

    @Test func anArcThatIsNotClockwiseLooksIt() {
        func arc(clockwise: Bool) -> Path {
            Path {
                $0.addArc(center: .zero, radius: 10, startAngle: .zero, endAngle: .degrees(90), clockwise: clockwise)
            }
        }
        #expect(corners(of: arc(clockwise: false)) == [0, 0, 10, 10])
        #expect(corners(of: arc(clockwise: true)) == [-10, -10, 10, 10])
    }

    @Test func preferencesAreCombinedInOrderAndFollowChanges() throws {
        enum Names: PreferenceKey {
            static let defaultValue = ""

            static func reduce(value: inout String, nextValue: () -> String) { value += nextValue() }
        }
        struct Screen: View {
            @State private var showsSecond = true
            @State private var seen: [String] = []

            var body: some View {
                VStack {
                    Button("Hide") { showsSecond = false }.preference(key: Names.self, value: "a")
                    if showsSecond { Color.clear.preference(key: Names.self, value: "b") }
                }
                .onPreferenceChange(Names.self) { seen.append($0) }
                .overlayPreferenceValue(Names.self) { Text("Now \($0)") }
                Text(seen.joined(separator: " "))
            }
        }
        let window = TestWindow { Screen() }
        try window.tap("Hide")
        #expect(window.texts == ["Hide", "Now a", "ab a"])
    }

    @Test func aTestWindowHasASizeAndTakesTapGestures() throws {
        struct Screen: View {
            @State private var taps = 0

            var body: some View {
                GeometryReader { Text("\(Int($0.size.width)) wide") }.onTapGesture { taps += 1 }
                Text("\(taps) taps")
            }
        }
        let window = TestWindow { Screen() }
        try window.tap("390 wide")
        #expect(window.texts == ["390 wide", "1 taps"])
    }

    @Test func aCanvasAndAVisualEffectLearnTheirSize() {
        let canvas = Canvas { context, size in context.draw(Text("\(Int(size.height)) high"), at: .zero) }
        #expect(TestWindow { canvas.visualEffect { $0.offset(x: $1.size.width) } }.texts == ["844 high"])
    }

    @Test func aTransitionTakesItsPosesFromAModifier() {
        struct Away: ViewModifier {
            let amount: Double

            func body(content: Content) -> some View { content.opacity(1 - amount).offset(y: 20 * amount) }
        }
        let poses = AnyTransition.modifier(active: Away(amount: 1), identity: Away(amount: 0)).insertion
        #expect("\(poses)" == "\(AnyTransition.opacity.combined(with: .offset(y: 20)).insertion)")
    }

    @Test func aTimelineAdvances() async throws {
        let later = Date.now + 0.3
        let window = TestWindow {
            TimelineView(.explicit([.distantPast, later])) { Text($0.date == later ? "Later" : "Earlier") }
        }
        try await window.wait { window.texts == ["Later"] }
    }
}
