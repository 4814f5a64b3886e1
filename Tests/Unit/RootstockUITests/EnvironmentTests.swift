import RootstockTesting
import RootstockUI
import Testing

@MainActor
struct EnvironmentTests {
    /// Shows what it reads from the environment.
    private struct Reading: View {
        @Environment(\.self) private var values
        let read: (EnvironmentValues) -> String

        var body: some View { Text(read(values)) }
    }

    @Test func theBrowsersTraitsReachViews() {
        let window = Window {
            WindowRoot {
                Reading { "\($0.colorScheme) \($0.colorSchemeContrast) \($0.scenePhase)" }
                Reading { "\($0.horizontalSizeClass == .compact) \($0.verticalSizeClass == .compact)" }
                Reading { "\($0.displayScale) \($0.pixelLength)" }
                Reading { "\($0.accessibilityReduceMotion) \($0.accessibilityReduceTransparency)" }
            }
        }
        #expect(window.texts == ["light standard active", "false false", "1.0 1.0", "false false"])
        var traits = WindowTraits()
        traits.isDark = true
        traits.wantsContrast = true
        traits.isFocused = false
        traits.isShort = true
        traits.scale = 2
        traits.wantsLessMotion = true
        traits.wantsLessTransparency = true
        #expect(throws: Never.self) { try window.send(.traits(traits), to: WindowLinkElement.self) }
        #expect(window.texts == ["dark increased inactive", "false true", "2.0 0.5", "true true"])
    }

    @Test func valuesCanBeSetAndTransformed() {
        enum Depth: EnvironmentKey { static let defaultValue = 1 }
        #expect(EnvironmentValues()[Depth.self] == 1)
        let window = TestWindow {
            Reading { "\($0[Depth.self])" }.transformEnvironment(\.self) { $0[Depth.self] += 2 }
            Reading { "\($0.dynamicTypeSize)" }.dynamicTypeSize(...DynamicTypeSize.small)
            Reading { "\($0.sizeCategory.isAccessibilityCategory)" }.dynamicTypeSize(.accessibility1)
            Reading { "\($0.legibilityWeight == .bold)" }.environment(\.legibilityWeight, LegibilityWeight.bold)
            Reading { "\($0.supportsMultipleWindows) \($0.undoManager?.canUndo == false)" }
        }
        #expect(window.texts == ["3", "small", "true", "true", "true true"])
    }

    @Test func aSheetKnowsThatItIsPresentedAndCanCloseItself() throws {
        struct Closing: View {
            @Environment(\.isPresented) private var isPresented
            @Environment(\.presentationMode) private var mode

            var body: some View { Button(isPresented ? "Close" : "Root") { mode.wrappedValue.dismiss() } }
        }
        let model = Model()
        model.flag = true
        let window = TestWindow { Closing().sheet(isPresented: Bindable(model).flag) { Closing() } }
        try window.tap("Close")
        #expect(window.texts == ["Root"])
    }

    @Test func aHandlerDecidesWhatBecomesOfAnAddress() throws {
        let address = try #require(URL(string: "https://example.com"))
        let script = try #require(URL(string: "javascript:void(0)"))
        var answers: [Bool] = []
        for result in [OpenURLAction.Result.handled, .discarded, .systemAction(script)] {
            OpenURLAction { _ in result }(address) { answers.append($0) }
        }
        #expect(answers == [true, false, false])
        var opened: [URL] = []
        let handler = OpenURLAction {
            opened.append($0)
            return .handled
        }
        try TestWindow { Link("Site", destination: address).environment(\.openURL, handler) }.tap("Site")
        #expect(opened == [address])
    }

    @Test func theRefreshActionReachesTheViewsInside() throws {
        let window = TestWindow {
            Reading { "\($0.refresh != nil)" }
            Reading { "\($0.refresh != nil)" }.refreshable {}
        }
        #expect(window.texts == ["false", "true"])
    }

    @Test func storageIsSharedByKey() throws {
        struct Stored: View {
            @AppStorage("count") private var kept = 0
            @SceneStorage("count") private var passing = 10

            var body: some View {
                Button("\(kept) \(passing)") {
                    kept += 1
                    passing += 1
                }
            }
        }
        let suite = "EnvironmentTests-\(UUID())"
        let defaults = try #require(UserDefaults(suiteName: suite))
        defer { defaults.removePersistentDomain(forName: suite) }
        let window = TestWindow { ForEach(0..<2) { _ in Stored() }.defaultAppStorage(defaults) }
        try window.tap("0 10")
        #expect(window.texts == ["1 11", "1 11"])
        #expect(defaults.integer(forKey: "count") == 1)
    }

    @Test func anEquatableViewKeepsItsBodyWhileItIsEqual() {
        struct Tens: View, Equatable {
            let number: Int

            nonisolated static func == (lhs: Self, rhs: Self) -> Bool { lhs.number / 10 == rhs.number / 10 }

            var body: some View { Text("\(number)") }
        }
        let model = Model()
        let window = TestWindow { Observing { Tens(number: model.number).equatable() } }
        model.number = 5
        #expect(window.texts == ["0"])
        model.number = 12
        #expect(window.texts == ["12"])
    }

    @Test func aModifierWrapsItsContent() {
        struct Signed: ViewModifier {
            func body(content: Content) -> some View {
                content
                Text("signed")
            }
        }
        #expect(TestWindow { Text("Note").modifier(Signed()).modifier(EmptyModifier()) }.texts == ["Note", "signed"])
        #expect(TestWindow { TupleView((Text("a"), Text("b"))) }.texts == ["a", "b"])
    }
}
