import RootstockTesting
import SwiftUI
import Testing

@testable import Charts

@MainActor
struct ChartTests {
    @Test func barsAtOnePlaceAreStackedAwayFromZero() {
        let frames = plot {
            ForEach([("a", 10), ("a", 20), ("b", -10)], id: \.1) {
                BarMark(x: .value("X", $0.0), y: .value("Y", $0.1), width: 10)
            }
        }.figures.map(\.frame)
        #expect(frames.map(\.midX) == [50, 50, 150])
        #expect(frames.map { [$0.minY, $0.maxY] } == [[50, 75], [0, 50], [75, 100]])
    }

    @Test func sectorsShareTheCircleClockwiseFromTheTop() throws {
        let figures = plot { ForEach([1, 0, 3], id: \.self) { SectorMark(angle: .value("Share", $0)) } }.figures
        #expect(figures.map(\.description) == ["1", "3"])
        let quarter = try #require(figures.first).path.boundingRect
        #expect([quarter.minX, quarter.minY, quarter.maxX, quarter.maxY].map { $0.rounded() } == [100, 0, 150, 50])
    }

    @Test func customContentAndEnumsArePlotted() {
        enum Kind: String, Plottable { case tea, coffee }
        struct Cup: ChartContent {
            let kind: Kind

            var body: some ChartContent { PointMark(x: .value("Kind", kind), y: .value("Cups", 7.5)) }
        }
        let window = TestWindow {
            Chart {
                Cup(kind: .tea)
                Cup(kind: .coffee)
            }
        }
        #expect(window.texts == ["tea", "coffee", "0", "2", "4", "6", "8"])
        #expect(window.contains("coffee, 7.5"))
    }

    @Test(
        arguments: [[], [0], [.nan, 1], [.infinity, -.infinity], [-1e308, 1e308], [.leastNonzeroMagnitude]]
            as [[Double]])
    func awkwardNumbersDoNotTrap(values: [Double]) {
        let window = TestWindow {
            Chart(values.indices, id: \.self) { index in
                BarMark(x: .value("X", index), y: .value("Y", values[index]))
                LineMark(x: .value("X", values[index]), y: .value("Y", values[index]))
                SectorMark(angle: .value("Y", values[index]))
            }
            .chartYAxisLabel("Drawn")
        }
        #expect(window.texts.first == "Drawn")
    }
}
