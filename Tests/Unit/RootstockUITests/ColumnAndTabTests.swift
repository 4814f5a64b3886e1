import RootstockTesting
import RootstockUI
import Testing

@MainActor
struct ColumnAndTabTests {
    struct Browser: View {
        @State private var choice: String?

        var body: some View {
            NavigationSplitView {
                List(["a", "b"], id: \.self, selection: $choice) { NavigationLink($0, value: $0) }
                    .toolbar { Button("Add") { choice = "new" } }
                    .toolbar(removing: .sidebarToggle)
            } detail: {
                NavigationStack { NavigationLink("about \(choice ?? "nothing")") { Text("more") } }
            }
        }
    }

    let model = Model()
    let log = Log()

    @Test func aNarrowSplitViewIsAStackThatTheSelectionDrives() throws {
        let window = TestWindow(sizeClass: .compact) { Browser() }
        #expect(window.texts == ["Add", "a", "b"])
        try window.tap("b")
        try window.tap("about b")
        try window.goBack()
        #expect(window.texts == ["about b"])
        try window.goBack()
        try window.tap("Add")
        #expect(window.texts == ["about new"])
    }

    @Test func aLinkInTheSidebarFillsTheNextColumn() throws {
        let window = TestWindow {
            NavigationSplitView {
                List {
                    NavigationLink("view") { NavigationLink("deeper", value: 2) }
                    NavigationLink("value", value: 1)
                }
                .navigationDestination(for: Int.self) { Text("number \($0)") }
            } detail: {
                Text("placeholder")
            }
        }
        try window.tap("view")
        try window.tap("deeper")
        #expect(window.texts.suffix(3) == ["view", "value", "number 2"])
        try window.tap("value")
        try window.tap("Hide Sidebar")
        #expect(window.texts == ["Show Sidebar", "number 1"])
    }

    @Test func aBoundDestinationAndItsBindingAgree() throws {
        model.flag = true
        let window = TestWindow {
            NavigationStack { Text("root").navigationDestination(isPresented: Bindable(model).flag) { Text("pushed") } }
        }
        #expect(window.texts == ["pushed"])
        try window.goBack()
        #expect(!model.flag)
        model.flag = true
        #expect(window.texts == ["pushed"])
        model.flag = false
        #expect(window.texts == ["root"])
    }

    @Test func aNavigationViewShowsItsFirstViewAndFollowsActiveLinks() throws {
        let window = TestWindow {
            NavigationView {
                NavigationLink("Go", destination: Text("there"), isActive: Bindable(model).flag)
                Text("Select something")
            }
        }
        #expect(window.texts == ["Go"])
        try window.tap("Go")
        #expect(model.flag && window.texts == ["there"])
    }

    @Test func tabsKeepTheirStateAndAppearWhenChosen() throws {
        let window = TestWindow {
            NavigationStack {
                TabView(selection: Bindable(model).number) {
                    Counter().navigationTitle("first").tag(0).tabItem { Text("One") }
                    Text("two").navigationTitle("second").onAppear { log.add("two") }.tabItem { Text("Two") }.tag(5)
                }
            }
        }
        try window.tap("count 0")
        #expect(log.take().isEmpty)
        try window.selectTab("Two")
        #expect(model.number == 5 && window.title == "second" && log.take() == ["two"])
        model.number = 0
        #expect(window.texts == ["count 1"])
    }

    @Test func tabValuesTakeTheTypeOfTheSelection() throws {
        enum Page { case home, search }
        struct Pages: View {
            @State private var page = Page.search

            var body: some View {
                TabView(selection: $page) {
                    Tab("Home", systemImage: "house", value: .home) { Text("at home") }.badge(2)
                    Tab(value: .search, role: .search) { Text("searching") }
                }
            }
        }
        let window = TestWindow { Pages() }
        #expect(window.texts == ["searching"])
        try window.selectTab("Home")
        #expect(window.texts == ["at home"])
    }

    @Test func aSuggestionFillsAndSubmitsTheSearch() throws {
        struct Results: View {
            @Environment(\.isSearching) private var isSearching
            @Environment(\.dismissSearch) private var dismissSearch

            var body: some View { Button(isSearching ? "Stop" : "Idle") { dismissSearch() } }
        }
        let window = TestWindow {
            NavigationStack { Results() }
                .searchable(text: Bindable(model).names[0])
                .searchSuggestions { Text("Pear").searchCompletion("pear") }
                .onSubmit(of: .search) { log.add(model.names[0]) }
        }
        try window.focus("Search")
        try window.tap("Pear")
        try window.tap("Stop")
        #expect(log.take() == ["pear"] && model.names[0].isEmpty && window.texts == ["Idle"])
    }
}
