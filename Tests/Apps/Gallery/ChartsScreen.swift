import Charts
import SwiftUI

struct Sale: Identifiable {
    let id = UUID()
    let fruit: String
    let shop: String
    let count: Int
}

struct ChartsScreen: View {
    private let sales = [
        Sale(fruit: "Apples", shop: "North", count: 30), Sale(fruit: "Pears", shop: "North", count: 10),
        Sale(fruit: "Apples", shop: "South", count: 15), Sale(fruit: "Plums", shop: "South", count: 22),
    ]
    private let start = Date(timeIntervalSinceReferenceDate: 8e8)
    @State private var chosen: String?

    var body: some View {
        List {
            Section("Chosen: \(chosen ?? "nothing")") {
                Chart {
                    ForEach(sales) {
                        BarMark(x: .value("Fruit", $0.fruit), y: .value("Sold", $0.count)).foregroundStyle(
                            by: .value("Shop", $0.shop))
                    }
                    RuleMark(y: .value("Goal", 35)).lineStyle(StrokeStyle(dash: [4])).foregroundStyle(.red)
                        .annotation(alignment: .trailing) { Text("Goal").font(.caption) }
                }
                .chartXSelection(value: $chosen)
            }
            Chart(0..<7, id: \.self) { day in
                let (date, steps) = (start + Double(day) * 86400, [4, 7, 5, 9, 3, 6, 8][day] * 1000)
                AreaMark(x: .value("Day", date, unit: .day), y: .value("Steps", steps)).interpolationMethod(.monotone)
                    .foregroundStyle(
                        .linearGradient(colors: [.green.opacity(0.5), .clear], startPoint: .top, endPoint: .bottom))
                LineMark(x: .value("Day", date, unit: .day), y: .value("Steps", steps)).interpolationMethod(.monotone)
                    .symbol(.circle)
                    .foregroundStyle(.green)
            }
            .chartXAxis {
                AxisMarks(values: .stride(by: .day)) {
                    AxisGridLine()
                    AxisValueLabel(format: .dateTime.weekday(), centered: true)
                }
            }
            .chartYAxis { AxisMarks(position: .leading) }
            HStack {
                Chart(sales) { sale in
                    SectorMark(angle: .value("Sold", sale.count), innerRadius: .ratio(0.55), angularInset: 1)
                        .foregroundStyle(by: .value("Fruit", sale.fruit))
                }
                Chart(sales) {
                    BarMark(x: .value("Sold", $0.count), y: .value("Shop", $0.shop)).position(
                        by: .value("Fruit", $0.fruit))
                }
            }
        }
        .navigationTitle("Charts")
    }
}
