import RootstockTesting
import RootstockUI
import Testing

@MainActor
struct MeasuringTests {
    private struct Total: PreferenceKey {
        static let defaultValue = 0

        static func reduce(value: inout Int, nextValue: () -> Int) { value += nextValue() }
    }

    @Test func preferencesAreReducedTransformedAndRead() {
        let pair = VStack {
            Text("a").preference(key: Total.self, value: 1)
            Text("b").preference(key: Total.self, value: 2)
        }
        var totals: [Int] = []
        let window = TestWindow {
            pair.overlayPreferenceValue(Total.self) { Text("over \($0)") }
                .transformPreference(Total.self) { $0 *= 10 }
                .backgroundPreferenceValue(Total.self) { Text("behind \($0)") }
                .onPreferenceChange(Total.self) { totals.append($0) }
        }
        #expect(window.texts == ["a", "b", "over 3", "behind 30"])
        #expect(totals == [30])
    }

    @Test func aViewLearnsItsSize() {
        var widths: [CGFloat] = []
        let window = TestWindow {
            GeometryReader { Text("\(Int($0.frame(in: .local).maxY))") }
                .onGeometryChange(for: CGFloat.self, of: \.size.width) { widths.append($0) }
        }
        #expect(window.texts == ["844"])
        #expect(widths == [390])
    }

    @Test func aLayoutMeasuresAndPlacesItsViews() throws {
        /// Puts each view at the trailing edge, under the one before.
        struct Trailing: Layout {
            func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
                let height = subviews.map { $0.sizeThatFits(.unspecified).height }.reduce(0, +)
                return proposal.replacingUnspecifiedDimensions(by: CGSize(width: 0, height: height))
            }

            func placeSubviews(
                in bounds: CGRect, proposal: ProposedViewSize, subviews: LayoutSubviews, cache: inout Void
            ) {
                var top: CGFloat = 0
                for view in subviews {
                    view.place(at: CGPoint(x: bounds.maxX, y: top), anchor: .topTrailing, proposal: .unspecified)
                    top += view.dimensions(in: .unspecified)[VerticalAlignment.bottom]
                }
            }
        }
        let child = #"{"width": 30, "height": 10, "isWide": false, "isTall": false}"#
        let json = #"{"width": 100, "height": 0, "origins": {}, "children": [\#(child), \#(child)]}"#
        let window = Window { Trailing().callAsFunction { ForEach(0..<2) { Text("\($0)") } } }
        try window.send(
            .measure(JSONDecoder().decode(Geometry.self, from: Data(json.utf8))), to: ArrangementElement.self)
        let element = try #require(window.all(ArrangementElement.self).first).element
        #expect(element.size == CGSize(width: 100, height: 20))
        #expect(element.frames.map(\.origin) == [CGPoint(x: 70, y: 0), CGPoint(x: 70, y: 10)])
    }

    @Test func aLayoutReadsTheValuesAndPrioritiesOfItsViews() throws {
        struct Column: LayoutValueKey {
            static let defaultValue = 1
        }
        struct Placed: Layout {
            func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize { .zero }

            func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
                for view in subviews {
                    view.place(at: CGPoint(x: Double(view[Column.self]), y: view.priority), proposal: .unspecified)
                }
            }
        }
        let model = Model()
        let child = #"{"width": 30, "height": 10, "isWide": false, "isTall": false}"#
        let json = #"{"width": 100, "height": 0, "origins": {}, "children": [\#(child), \#(child)]}"#
        let window = Window {
            Placed().callAsFunction {
                Text("Plain")
                Observing { Text("Set").layoutValue(key: Column.self, value: model.number).padding().layoutPriority(2) }
            }
        }
        try window.send(
            .measure(JSONDecoder().decode(Geometry.self, from: Data(json.utf8))), to: ArrangementElement.self)
        var origins: [CGPoint]? { window.all(ArrangementElement.self).first?.element.frames.map(\.origin) }
        #expect(origins == [CGPoint(x: 1, y: 0), CGPoint(x: 0, y: 2)])
        // Only the child's body reads the number.
        model.number = 7
        #expect(origins == [CGPoint(x: 1, y: 0), CGPoint(x: 7, y: 2)])
    }

    @Test func aReaderFindsTheBoundsOfTheSpacesAroundIt() throws {
        var bounds: [CGRect?] = []
        let window = Window {
            GeometryReader { proxy in
                let spaces: [NamedCoordinateSpace] = [.named("page"), .scrollView]
                let found = spaces.map(proxy.bounds) + [proxy.frame(in: .named("page"))]
                EmptyView().onAppear { bounds = found }
            }
        }
        let json = #"{"width": 5, "height": 6, "origins": {"page": [10, 20, 300, 400]}, "children": []}"#
        try window.send(.measure(JSONDecoder().decode(Geometry.self, from: Data(json.utf8))), to: GeometryElement.self)
        let page = CGRect(x: -10, y: -20, width: 300, height: 400)
        #expect(bounds == [page, nil, CGRect(x: 10, y: 20, width: 5, height: 6)])
    }

    @Test func noBarCoversAViewsContent() {
        #expect(TestWindow { GeometryReader { Text("\(Int($0.safeAreaInsets.top))") } }.texts == ["0"])
    }

    @Test func scrollingSetsThePositionWithoutBeingScrolledBack() throws {
        let model = Model()
        let position = Binding<Int?>(
            get: { model.flag ? model.number : nil }, set: { (model.flag, model.number) = (true, $0 ?? 0) })
        let scroller = ScrollView { VStack { ForEach(0..<5) { Text("\($0)") } }.scrollTargetLayout() }
        let window = Window { Observing { scroller.scrollPosition(id: position) } }
        let rows = window.all(TextElement.self).map(\.node.id)
        let listener = try #require(window.graph.tree.children.first?.accessory(ScrollPositionElement.self)).node
        window.send(.select(rows[3]), to: listener.id)
        #expect(model.number == 3)
        #expect(requests(in: window) == [])
        model.number = 1
        #expect(requests(in: window) == [rows[1]])
    }

    private func requests(in window: Window) -> [ElementID?] {
        window.graph.update()
        return window.graph.tree.children.flatMap(\.modifiers).compactMap { $0 as? ScrollRequest }.map(\.target)
    }
}
