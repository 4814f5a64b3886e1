import RootstockUI
import Testing

@MainActor
struct UpdateTests {
    let model = Model()
    let log = Log()

    struct Leaf: View {
        @State private var unused = Model()
        let isOn: Bool
        let log: Log
        let value: Int

        var body: some View {
            log.add("leaf \(value)")
            return Text("\(value)")
        }
    }

    @Test func onlyBodiesWithNewInputsRun() {
        let window = Window {
            Observing {
                Leaf(isOn: true, log: log, value: model.number)
                Leaf(isOn: true, log: log, value: 7)
            }
        }
        _ = log.take()
        model.flag = true
        model.number = 1
        #expect(window.texts == ["1", "7"])
        #expect(log.take() == ["leaf 1"])
    }

    @Test func typingRunsNoBodyThatOnlyPassesTheBinding() throws {
        struct Editor: View {
            @State private var text = ""
            let log: Log

            var body: some View {
                log.add("editor")
                return TextField("Name", text: $text)
            }
        }
        let window = Window { Editor(log: log) }
        try window.send(.input("Ada"), to: TextFieldElement.self)
        #expect(window.all(TextFieldElement.self).map(\.element.text) == ["Ada"])
        #expect(log.take() == ["editor"])
    }

    @Test func unchangedPartsOfTheTreeAreReused() throws {
        let window = Window {
            Counter()
            VStack { Text("fixed") }
        }
        let before = window.graph.tree.children.map(\.node)
        try window.tap("count 0")
        #expect(zip(before, window.graph.tree.children).map { $0 === $1.node } == [false, true])
    }

    @Test func theEnvironmentReachesReadersThroughBodiesThatDoNotRun() throws {
        struct Middle: View {
            let log: Log

            var body: some View {
                log.add("middle")
                return Counter().disabled(false)
            }
        }
        let window = Window { Observing { Middle(log: log).disabled(model.flag) } }
        try window.tap("count 0")
        model.flag = true
        try window.tap("count 1")
        #expect(window.texts == ["count 1"])
        #expect(log.take() == ["middle"])
    }

    @Test func aRemovedViewStopsObserving() {
        final class Watched: Observable {
            let registrar = ObservationRegistrar()

            /// An installed tracking retains the key paths that it watches, and so their arguments.
            subscript(probe: NSObject) -> Int { 0 }
        }
        let watched = Watched()
        weak var survivor: NSObject?
        func watch() -> EmptyView {
            let probe = NSObject()
            survivor = probe
            watched.registrar.access(watched, keyPath: \.[probe])
            return EmptyView()
        }
        let window = Window {
            Observing {
                if !model.flag {
                    Observing(content: watch)
                }
            }
        }
        #expect(survivor != nil)
        model.flag = true
        window.graph.update()
        #expect(survivor == nil)
    }

    @Test func closingAWindowReleasesItsState() throws {
        struct Owner: View {
            @State private var state = Model()
            let reveal: (Model) -> Void

            var body: some View {
                NavigationStack { NavigationLink("Open") { Text("\(state.number)") } }.onAppear { reveal(state) }
            }
        }
        weak var state: Model?
        do {
            let window = Window { Owner { state = $0 } }
            try window.tap("Open")
            #expect(state != nil)
            window.graph.close()
        }
        #expect(state == nil)
    }

    @Test func aChangeOnAnotherThreadUpdatesTheWindow() async {
        let window = Window { Observing { Text("\(model.number)") } }
        await withCheckedContinuation { continuation in
            window.graph.onChange = { continuation.resume() }
            DispatchQueue.global().async { [model] in model.number = 5 }
        }
        #expect(window.graph.tree.texts == ["5"])
    }

    @Test func anEndlessUpdateGivesUp() {
        let window = Window { Observing { Text("").onChange(of: model.number, initial: true) { model.number += 1 } } }
        #expect(model.number == 100)
        window.graph.close()
    }

    @Test func lifecycleActionsRunInOrder() {
        let window = Window {
            Observing {
                if !model.flag {
                    Text("")
                        .onAppear { log.add("appear") }
                        .onChange(of: model.number) { log.add("\($0) to \($1)") }
                        .onDisappear { log.add("disappear") }
                }
            }
        }
        model.number = 3
        window.graph.update()
        model.flag = true
        window.graph.update()
        #expect(log.take() == ["appear", "0 to 3", "disappear"])
    }

    @Test func aTaskIsCancelledWithItsView() async {
        let (events, continuation) = AsyncStream.makeStream(of: Bool.self)
        let window = Window {
            Text("").task {
                try? await Task.sleep(for: .seconds(30))
                continuation.yield(Task.isCancelled)
            }
        }
        window.graph.close()
        var iterator = events.makeAsyncIterator()
        #expect(await iterator.next() == true)
    }
}
