import RootstockUI
import Testing

@testable import RootstockHTML

@MainActor
struct NavigationMarkupTests {
    private func screen(_ view: some View) -> some View { NavigationStack { view.navigationTitle("Title") } }

    /// The view as the second screen of a stack.
    private func pushed(_ view: some View) -> some View {
        NavigationStack(path: .constant([1])) {
            Text("Root").navigationTitle("Home").navigationDestination(for: Int.self) { _ in view }
        }
    }

    private var withBottomBar: some View { sample.toolbar { ToolbarItemGroup(placement: .bottomBar) { Text("Low") } } }

    private func tabs(_ view: some View) -> some View { TabView { view.tabItem { Text("Tab") } } }

    @Test func titles() {
        expect(screen(sample), ".large-title")
        expect(screen(sample.navigationBarTitleDisplayMode(.inline)), "!.large-title", "text=Title")
        expect(screen(sample.toolbarTitleDisplayMode(.inline)), "!.large-title")
        expect(screen(sample.navigationBarTitle("Old", displayMode: .inline)), "data-title=Old", "!.large-title")
        expect(screen(sample.navigationSubtitle("Below")), ".subtitle", "text=Below")
        expect(screen(sample.toolbar(removing: .title)), "!text=Title")
        expect(screen(sample.toolbarTitleMenu { Button("Rename") {} }), "aria-label=Title menu", "text=Rename")
        expect(screen(sample.toolbar { ToolbarTitleMenu { Button("Rename") {} } }), "aria-label=Title menu")
    }

    @Test func theTopBar() {
        expect(screen(sample.toolbarVisibility(.hidden, for: .navigationBar)), "!<header>")
        expect(screen(sample.navigationBarHidden(true)), "!<header>")
        expect(screen(sample.toolbarColorScheme(.dark, for: .navigationBar)), "color-scheme=dark")
        expect(screen(sample.toolbarBackground(.red, for: .navigationBar)), ".bar-background", "background=var(--red)")
        expect(screen(sample.toolbarBackgroundVisibility(.hidden, for: .navigationBar)), ".clear")
        expect(pushed(sample), ".back", ".back-title")
        expect(pushed(sample.navigationBarBackButtonHidden()), "!.back")
        expect(pushed(sample.toolbarRole(.editor)), ".back", "!.back-title")
    }

    @Test func theLowerBars() {
        expect(
            screen(withBottomBar.toolbarBackground(.red, for: .bottomBar)), "background=var(--red)", "!.bar-background")
        expect(screen(withBottomBar.toolbarColorScheme(.dark, for: .bottomBar)), "color-scheme=dark")
        expect(screen(withBottomBar.toolbar(.hidden, for: .bottomBar)), "!.bottom-bar")
        expect(tabs(screen(sample.toolbarBackground(.red, for: .tabBar))), "background=var(--red)", "!.bar-background")
        expect(tabs(sample.toolbarColorScheme(.dark, for: .tabBar)), "color-scheme=dark")
        expect(tabs(sample.toolbarBackground(.hidden, for: .tabBar)), "background=* 0.0%, transparent)")
        expect(tabs(sample.toolbar(.hidden, for: .tabBar)), "!.tab-bar")
    }

    @Test func toolbarItems() {
        struct Tools: CustomizableToolbarContent {
            var body: some ToolbarContent {
                ToolbarItem { Text("Shown") }
                ToolbarSpacer(.fixed)
                ToolbarItem { Text("Hidden") }.hidden()
            }
        }
        expect(screen(sample.toolbar { Tools() }), "text=Shown", "width=12.0px", "!text=Hidden")
        let old = sample.navigationBarItems(leading: Text("Left"), trailing: Text("Right"))
        #expect(Rendering(old).texts == ["Left", "Right", "Sample"])
    }

    @Test func linksAndStacks() {
        expect(screen(NavigationLink("Next", value: 1).navigationLinkIndicatorVisibility(.hidden)), ".unmarked")
        expect(NavigationView { sample }.navigationViewStyle(.stack), ".stack", "!.split")
        expect(NavigationView { sample }.navigationViewStyle(.automatic), ".stack", "!.split")
    }

    @Test func columns() {
        let sidebar = sample.navigationSplitViewColumnWidth(min: 100, ideal: 200, max: 300)
        let split = NavigationSplitView {
            sidebar
        } detail: {
            sample
        }
        expect(split, "--width=200.0px", "min-width=100.0px", "max-width=300.0px")
        expect(split.environment(\.horizontalSizeClass, .compact), ".collapsed", "!max-width=*")
        expect(split.navigationSplitViewStyle(.balanced), ".split", "!inert=")
        expect(split.navigationSplitViewStyle(.automatic), ".split", "!inert=")
        expect(
            NavigationSplitView(columnVisibility: .constant(.detailOnly)) {
                sample
            } detail: {
                sample
            }, "inert=")
        let inspected = sample.inspector(isPresented: .constant(true)) {
            sample.inspectorColumnWidth(min: 150, ideal: 250)
        }
        expect(inspected, ".inspector", "--width=250.0px", "min-width=150.0px")
    }

    @Test func searchScopesMayWaitForText() throws {
        func search(_ text: String, _ activation: SearchScopeActivation) -> some View {
            screen(sample.searchable(text: .constant(text), isPresented: .constant(true)))
                .searchScopes(.constant(0), activation: activation) { Text("All").tag(0) }
        }
        expect(search("", .onSearchPresentation), ".search-scopes")
        expect(search("", .onTextEntry), "!.search-scopes")
        expect(search("a", .onTextEntry), ".search-scopes")
        let drawer = SearchFieldPlacement.navigationBarDrawer(displayMode: .always)
        let header = Rendering(screen(sample.searchable(text: .constant(""), placement: drawer))).elements.first {
            $0.tag == "header"
        }
        #expect(header?.children.map(\.classes.first) == ["bar", "large-title", "search-area"])
    }

    @Test func tabViewStyles() {
        expect(tabs(sample).tabViewStyle(.page), ".tab-dots", "!.faint")
        expect(tabs(sample).tabViewStyle(.page(indexDisplayMode: .never)), ".faint")
        expect(tabs(sample).tabViewStyle(.automatic).tabViewStyle(.page), ".tab-bar")
        expect(tabs(sample).tabViewStyle(.tabBarOnly).tabViewStyle(.page), ".tab-bar")
        expect(tabs(sample).indexViewStyle(.page(backgroundDisplayMode: .always)), ".backed-dots")
        expect(tabs(sample).indexViewStyle(.page), "!.backed-dots")
        expect(tabs(sample).tabViewBottomAccessory { Text("Playing") }, ".tab-accessory", "text=Playing")
    }

    @Test func theTabForSearchingComesLast() {
        let tabs = TabView(selection: .constant(1)) {
            Tab(value: 0, role: .search) { sample }
            TabSection("Library") {
                Tab("Songs", systemImage: "music.note", value: 1) { sample }.badge(2)
                Tab("Secret", systemImage: "lock", value: 2) { sample }.hidden()
            }
        }
        #expect(Rendering(tabs).texts == ["Sample", "Songs", "2", "Search"])
    }
}
