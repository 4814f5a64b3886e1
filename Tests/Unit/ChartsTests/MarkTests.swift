import RootstockTesting
import RootstockUI
import Testing

@testable import Charts

@MainActor
struct MarkTests {
    private let bar = BarMark(x: .value("X", "a"), y: .value("Y", 4), width: 40)

    @Test func aRectangleSpansItsValues() {
        let mark = RectangleMark(
            xStart: .value("X", 1), xEnd: .value("X", 4), yStart: .value("Y", 2), yEnd: .value("Y", 4))
        #expect(plot { mark }.figures.map(\.frame) == [CGRect(x: 50, y: 0, width: 150, height: 50)])
    }

    @Test func cornersAreRounded() {
        let outline = Path(roundedRect: CGRect(x: 80, y: 0, width: 40, height: 100), cornerRadius: 8)
        #expect(plot { bar.cornerRadius(8) }.figures.map(\.path) == [outline])
    }

    @Test func opacitiesMultiply() {
        #expect(plot { bar.opacity(0.5).opacity(0.5) }.figures.map(\.mark.opacity) == [0.25])
    }

    @Test func aSymbolsSizeIsItsArea() {
        let point = PointMark(x: .value("X", 1), y: .value("Y", 1))
        #expect(plot { point.symbolSize(100 * .pi) }.figures.map { $0.frame.width.rounded() } == [20])
    }

    @Test func aMarkIsReadOutAsTheAppSays() {
        let window = TestWindow { Chart { bar.accessibilityLabel("Monday").accessibilityValue("four cups") } }
        #expect(window.contains("Monday, four cups"))
    }

    @Test func groupsLieSideBySideOnlyAlongTheirAxis() {
        func origins(along axis: Axis) -> [CGPoint] {
            plot {
                ForEach(["a", "b"], id: \.self) { group in
                    RectangleMark(x: .value("X", "x"), y: .value("Y", "y"), width: 40, height: 40)
                        .position(by: .value("Group", group), axis: axis)
                }
            }.figures.map(\.frame.origin)
        }
        #expect(origins(along: .horizontal) == [CGPoint(x: 80, y: 30), CGPoint(x: 100, y: 30)])
        #expect(origins(along: .vertical) == [CGPoint(x: 80, y: 30), CGPoint(x: 80, y: 50)])
    }

    @Test func everyKindOfPrimitiveValueIsPlotted() {
        func text(of value: some PrimitivePlottableProtocol) -> String? {
            plot { RuleMark(y: .value("Y", value)) }.figures.first?.description
        }
        #expect([text(of: Int16(3)), text(of: Float(0.5)), text(of: "tall")] == ["3", "0.5", "tall"])
    }
}
