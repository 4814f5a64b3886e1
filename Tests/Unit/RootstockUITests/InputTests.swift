import RootstockTesting
import RootstockUI
import Testing

@MainActor
struct InputTests {
    private let log = Log()

    /// Sends an event to the outermost accessory of the only view.
    private func send(_ event: Event, to window: Window) throws {
        window.send(event, to: try #require(window.graph.tree.children.first?.accessories.last).id)
    }

    private func sample(_ stage: String, index: Int = 0, x: Int = 0, scale: Int = 1) throws -> Event {
        let json = """
            {"index": \(index), "stage": "\(stage)", "x": \(x), "y": 0, "startX": 10, "startY": 0,
            "velocityX": 0, "velocityY": 0, "scale": \(scale)}
            """
        return .gesture(try JSONDecoder().decode(GestureSample.self, from: Data(json.utf8)))
    }

    @Test func aGestureReportsItsChangesAndItsEnd() throws {
        let drag = DragGesture().map(\.translation.width)
        let gesture = AnyGesture(drag).onChanged { log.add("changed \($0)") }.onEnded { log.add("ended \($0)") }
        let window = Window { Text("Handle").gesture(gesture) }
        try send(sample("changed", x: 15), to: window)
        try send(sample("ended", x: 30), to: window)
        #expect(log.take() == ["changed 5.0", "ended 20.0"])
    }

    @Test func simultaneousGesturesShareOneValue() throws {
        let both = SpatialTapGesture().simultaneously(with: MagnifyGesture())
        let gesture = both.onEnded { log.add("\($0.first?.location.x ?? 0) \($0.second?.magnification ?? 0)") }
        let window = Window { Text("Map").gesture(gesture) }
        try send(sample("ended", x: 7), to: window)
        try send(sample("ended", index: 1, scale: 2), to: window)
        #expect(log.take() == ["7.0 0.0", "0.0 2.0"])
    }

    @Test func theOlderPinchReportsItsScale() throws {
        let window = Window { Text("Map").gesture(MagnificationGesture().onChanged { log.add("\($0)") }) }
        try send(sample("changed", scale: 3), to: window)
        #expect(log.take() == ["3.0"])
    }

    @Test func hoveringBeginsAndEnds() throws {
        let window = Window { Text("Link").onHover { log.add("\($0)") } }
        try send(sample("changed"), to: window)
        try send(sample("ended"), to: window)
        #expect(log.take() == ["true", "false"])
    }

    @Test func aKeyThatIsIgnoredGoesOutwards() throws {
        let window = Window {
            Text("Board")
                .onKeyPress("a") {
                    log.add("inner")
                    return .handled
                }
                .onKeyPress(phases: .down) { press in
                    log.add("outer \(press.characters)")
                    return .handled
                }
        }
        let inner = try #require(window.graph.tree.children.first?.accessories.first).id
        for (phase, key) in [(KeyPress.Phases.down, KeyEquivalent("a")), (.down, "b"), (.up, "b")] {
            window.send(.key(KeyPress(phase: phase, key: key, modifiers: [])), to: inner)
        }
        #expect(log.take() == ["inner", "outer b"])
    }

    @Test func accessibilityActionsRun() throws {
        let window = TestWindow {
            Text("Rating").accessibilityAction(.escape) { log.add("escape") }
                .accessibilityAdjustableAction { (direction: AccessibilityAdjustmentDirection) in
                    log.add("\(direction)")
                }
        }
        for name in ["Close", "Increment", "Decrement"] { try window.tap(name) }
        #expect(log.take() == ["escape", "increment", "decrement"])
    }

    @Test func anAnnouncementGoesToTheDevice() async throws {
        var requests: [Device.Request] = []
        Device.handler = { requests.append($0) }
        defer { Device.handler = nil }
        AccessibilityNotification.Announcement("Saved").post()
        try await TestWindow { EmptyView() }.wait { requests.contains(.announce("Saved")) }
    }

    @Test func aScopeKeepsASubmissionFromTheViewsAroundIt() throws {
        let window = TestWindow {
            VStack {
                TextField("Open", text: .constant(""))
                TextField("Scoped", text: .constant("")).submitScope()
            }
            .onSubmit(of: .text) { log.add("submitted") }
        }
        try window.submit("Scoped")
        #expect(log.take() == [])
        try window.submit("Open")
        #expect(log.take() == ["submitted"])
    }

    @Test func aFieldHasTheFocusByDefault() {
        struct Login: View {
            @FocusState private var isFocused: Bool

            var body: some View {
                TextField("Name", text: .constant("")).focused($isFocused).defaultFocus($isFocused, true)
            }
        }
        #expect(TestWindow { Login() }.focusedControl == "Name")
    }

    @Test func aSuggestionCompletesTheSearchAndAViewCanEndIt() throws {
        struct Results: View {
            @Environment(\.isSearching) private var isSearching
            @Environment(\.dismissSearch) private var dismissSearch

            var body: some View { Button(isSearching ? "Stop" : "Idle") { dismissSearch() } }
        }
        struct Searching: View {
            @State private var text = ""
            @FocusState private var isFocused: Bool

            var body: some View {
                NavigationStack {
                    Button("Find") { isFocused = true }
                    Results().searchable(text: $text)
                }
                .searchSuggestions { Text("Figs").searchCompletion("fig") }.searchFocused($isFocused)
            }
        }
        let window = TestWindow { Searching() }
        #expect(!window.contains("Figs"))
        try window.tap("Find")
        try window.tap("Figs")
        #expect(try window.value(of: "Search") == "fig")
        try window.tap("Stop")
        #expect(try window.value(of: "Search") == "")
        #expect(window.contains("Idle"))
    }

    @Test func whatIsPickedUpCanBeDropped() throws {
        let window = TestWindow {
            Text("Card").draggable("ace")
            Text("Pile").dropDestination(for: String.self) { items, _ in
                log.add(items.joined())
                return true
            }
        }
        #expect(!window.contains("Drop here"))
        try window.tap("Pick up")
        try window.tap("Drop here")
        #expect(log.take() == ["ace"])
    }
}
