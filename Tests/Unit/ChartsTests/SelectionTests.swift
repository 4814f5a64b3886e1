import RootstockTesting
import RootstockUI
import Testing

@testable import Charts

@MainActor
struct SelectionTests {
    private var chart: some View { Drinks().chartXAxis(.hidden).chartYAxis(.hidden).chartLegend(.hidden) }

    @Test func aProxyConvertsBetweenValuesAndPositions() throws {
        var given: ChartProxy?
        let window = TestWindow {
            chart.chartBackground { _ in Text("behind") }.chartOverlay { proxy in
                given = proxy
                return Text("over")
            }
        }
        #expect(window.texts == ["behind", "over"])
        let proxy = try #require(given)
        #expect(proxy.position(forX: "Tue") == proxy.plotSize.width * 0.75)
        #expect(proxy.position(forY: 3) == 0)
        #expect(proxy.value(atX: 1, as: String.self) == "Mon")
        #expect(proxy.value(atY: proxy.plotSize.height / 2, as: Double.self) == 1.5)
    }

    @Test func aPressSelectsAValueUntilItEnds() throws {
        var cups: Int?
        let window = TestWindow { chart.chartYSelection(value: Binding(get: { cups }, set: { cups = $0 })) }
        try window.drag(to: .zero)
        #expect(cups == 3)
        try window.drag(to: .zero, stage: "ended")
        #expect(cups == nil)
    }

    @Test func aPressSelectsTheSumUpToItsAngle() throws {
        var sum: Int?
        var size = CGSize.zero
        let window = TestWindow {
            Chart([10, 30], id: \.self) { SectorMark(angle: .value("Share", $0)) }
                .chartAngleSelection(value: Binding(get: { sum }, set: { sum = $0 }))
                .chartOverlay { proxy in
                    size = proxy.plotSize
                    return EmptyView()
                }
        }
        #expect(window.contains("30"))
        try window.drag(to: CGPoint(x: 0, y: size.height / 2))
        #expect(sum == 30)
    }
}
