import RootstockUI
import Testing

@MainActor
struct IdentityTests {
    let model = Model()

    @Test func stateSurvivesNewValuesOfItsView() throws {
        let window = Window { Observing { Counter(name: model.flag ? "on" : "off") } }
        try window.tap("off 0")
        model.flag = true
        #expect(window.texts == ["on 1"])
    }

    @Test func branchesOfOneTypeHaveTheirOwnState() throws {
        let window = Window { Observing { if model.flag { Counter() } else { Counter() } } }
        try window.tap("count 0")
        model.flag = true
        #expect(window.texts == ["count 0"])
    }

    @Test func aViewThatAppearsLeavesItsSiblingsAlone() throws {
        let window = Window {
            Observing {
                if model.flag { Text("new") }
                Counter()
            }
        }
        try window.tap("count 0")
        model.flag = true
        #expect(window.texts == ["new", "count 1"])
    }

    @Test func aNewIDStartsAfresh() throws {
        let window = Window { Observing { Counter().id(model.number) } }
        try window.tap("count 0")
        model.number = 1
        #expect(window.texts == ["count 0"])
    }

    @Test func stateFollowsRowsThatMoveOrRepeat() throws {
        let window = Window { Observing { ForEach(model.names, id: \.self) { Counter(name: $0) } } }
        try window.tap("a 0")
        model.names = ["c", "a", "a"]
        #expect(window.texts == ["c 0", "a 1", "a 0"])
    }

    @Test func stateSurvivesTheReplacementOfAProvisionalID() throws {
        struct ID: Hashable, ProvisionalIdentity {
            let isSaved: Bool
            var lastingIdentity: AnyHashable { 1 }
        }
        let window = Window { Observing { ForEach([ID(isSaved: model.flag)], id: \.self) { _ in Counter() } } }
        try window.tap("count 0")
        model.flag = true
        #expect(window.texts == ["count 1"])
    }

    @Test func modifiersAndCustomPropertiesHoldState() throws {
        struct Tally: DynamicProperty {
            @State var count = 0
            var doubled = 0

            mutating func update() { doubled = count * 2 }
        }
        struct Counting: ViewModifier {
            var tally = Tally()

            func body(content: Content) -> some View {
                content
                Button("\(tally.doubled)") { tally.count += 1 }
            }
        }
        let window = Window { Text("content").modifier(Counting()) }
        try window.tap("0")
        #expect(window.texts == ["content", "2"])
    }

    @Test func windowsShareTheAppsStateButNotTheirOwn() throws {
        struct Sample: App {
            @State private var total = 0

            var body: some Scene {
                WindowGroup {
                    Counter()
                    Button("total \(total)") { total += 1 }
                }
            }
        }
        let application = Application(Sample())
        let (first, second) = (Window(graph: application.openWindow()), Window(graph: application.openWindow()))
        try first.tap("count 0")
        try first.tap("total 0")
        #expect(second.texts == ["count 0", "total 1"])
    }
}
