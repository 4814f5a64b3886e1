import RootstockTesting
import RootstockUI
import Testing

extension EnvironmentValues {
    @Entry fileprivate var greeting = "hello"
    @Entry fileprivate var nickname: String?
}

@MainActor
struct StateTests {
    final class Store: ObservableObject {
        @Published var name = "Ada"
    }

    struct Reader: View {
        @EnvironmentObject private var store: Store

        var body: some View { ForEach(0..<1) { _ in TextField("Name", text: $store.name) } }
    }

    struct Owner: View {
        @StateObject private var store: Store
        let label: Int

        init(label: Int, log: Log) {
            self.label = label
            _store = StateObject(
                wrappedValue: {
                    log.add("made")
                    return Store()
                }())
        }

        var body: some View {
            Text("\(label) \(store.name)")
            Reader().environmentObject(store)
        }
    }

    @Test func aStateObjectIsMadeOnceAndFollowed() throws {
        let (model, log) = (Model(), Log())
        let window = TestWindow { Observing { Owner(label: model.number, log: log) } }
        try window.type("Bob", into: "Name")
        model.number = 1
        #expect(window.texts == ["1 Bob", "Name"])
        #expect(try window.value(of: "Name") == "Bob")
        #expect(log.take() == ["made"])
    }

    @Test func receivingAPublisherThatTheBodyMakesDoesNotLoop() {
        struct Echo: View {
            @State private var seen: [String] = []
            let store: Store

            var body: some View {
                Text(seen.joined(separator: " ")).onReceive(store.$name.map { $0 + "!" }) { seen.append($0) }
            }
        }
        let store = Store()
        let window = TestWindow { Echo(store: store) }
        store.name = "Bob"
        #expect(window.texts == ["Ada! Bob!"])
    }

    @Test func entriesHaveDefaultsAndCanBeSet() {
        struct Greeting: View {
            @Environment(\.greeting) private var greeting
            @Environment(\.nickname) private var nickname

            var body: some View { Text("\(greeting) \(nickname ?? "you")") }
        }
        let window = TestWindow {
            Greeting()
            Greeting().environment(\.greeting, "hi").environment(\.nickname, "Al")
        }
        #expect(window.texts == ["hello you", "hi Al"])
    }

    @Test func appStorageIsSharedAndSceneStorageIsPerWindow() throws {
        enum Theme: String { case plain, fancy }
        struct Options: View {
            @AppStorage("theme") private var theme = Theme.plain
            @AppStorage("size") private var size: Double?
            @SceneStorage("page") private var page = 1

            var body: some View {
                Button("\(theme.rawValue) \(String(size ?? 0)) \(page)") { (theme, size, page) = (.fancy, 2, 2) }
            }
        }
        let store = try #require(UserDefaults(suiteName: "RootstockUITests"))
        defer { store.removePersistentDomain(forName: "RootstockUITests") }
        store.removePersistentDomain(forName: "RootstockUITests")
        let windows = (1...2).map { _ in TestWindow { Options().defaultAppStorage(store) } }
        try windows[0].tap("plain 0.0 1")
        #expect(windows.map(\.texts) == [["fancy 2.0 2"], ["fancy 2.0 1"]])
        store.set("plain", forKey: "theme")
        #expect(windows[1].texts == ["plain 2.0 1"])
    }

    @Test func focusFollowsTheStateAndTheStateTheFocus() throws {
        struct Login: View {
            @FocusState private var field: Int?

            var body: some View {
                Text("in \(field ?? 0)").defaultFocus($field, 1)
                TextField("User", text: .constant("")).focused($field, equals: 1).onSubmit { field = 2 }
                SecureField("Password", text: .constant("")).focused($field, equals: 2)
            }
        }
        let window = TestWindow { Login() }
        #expect(window.focusedControl == "User")
        try window.submit("User")
        try window.focus("User", false)
        #expect(window.focusedControl == "Password")
        try window.focus("Password", false)
        #expect(window.contains("in 0"))
    }

    @Test func aPreferredSchemeLastsWhileItsViewShows() {
        struct Scheme: View {
            @Environment(\.colorScheme) private var scheme

            var body: some View { Text(scheme == .dark ? "dark" : "light") }
        }
        let model = Model()
        let window = TestWindow {
            Scheme()
            Observing { if !model.flag { EmptyView().preferredColorScheme(.dark) } }
        }
        #expect(window.texts == ["dark"])
        model.flag = true
        #expect(window.texts == ["light"])
    }

    @Test func aBindingToARemovedElementIsHarmless() {
        let model = Model()
        let last = Bindable(model).names[2]
        let element = Array(Bindable(model).names)[2]
        last.wrappedValue = "z"
        #expect(element.wrappedValue == "z")
        model.names = []
        element.wrappedValue = "y"
        #expect(element.wrappedValue == "z")
        #expect(model.names.isEmpty)
    }
}

#Preview(traits: .sizeThatFitsLayout) {
    @Previewable @State var isOn = false
    Toggle("On", isOn: $isOn)
}
