/// What the modifiers around a chart have said.
struct ChartOptions {
    struct AxisTitle {
        let text: String
        let isOnTop: Bool
        let alignment: Alignment
    }

    struct AxisOptions {
        /// Nil for the standard marks.
        var marks: [AxisMarks]?
        var domain = ScaleDomain.automatic
        var title: AxisTitle?
        var select: ((_Datum?) -> Void)?
    }

    var x = AxisOptions()
    var y = AxisOptions()
    var showsLegend = true
    var legendIsOnTop = false
    var legendSpacing: CGFloat?
    var styleKeys: [_Datum] = []
    var styles: [AnyShapeStyle] = []
    var selectAngle: ((_Datum?) -> Void)?
    var background: ((ChartProxy) -> AnyView)?
    var overlay: ((ChartProxy) -> AnyView)?
}

extension EnvironmentValues {
    var chartOptions: ChartOptions {
        get { self[ofType: ChartOptions.self] ?? ChartOptions() }
        set { self[ofType: ChartOptions.self] = newValue }
    }
}

/// Converts between a chart's values and positions in its plot area.
public struct ChartProxy {
    let x: Scale
    let y: Scale

    /// The size of the plot area.
    public var plotSize: CGSize { CGSize(width: x.length, height: y.length) }

    /// The value at a distance from the leading edge.
    public func value<P: Plottable>(atX position: CGFloat, as: P.Type = P.self) -> P? {
        x.value(at: position).flatMap(P.init(datum:))
    }
    /// The value at a distance from the top.
    public func value<P: Plottable>(atY position: CGFloat, as: P.Type = P.self) -> P? {
        y.value(at: position).flatMap(P.init(datum:))
    }
    /// The distance of a value from the leading edge.
    public func position(forX value: some Plottable) -> CGFloat? { x.middle(of: Extent(start: value.datum)) }
    /// The distance of a value from the top.
    public func position(forY value: some Plottable) -> CGFloat? { y.middle(of: Extent(start: value.datum)) }
}

extension View {
    /// Shows or hides the horizontal axis of the charts in this view.
    public func chartXAxis(_ visibility: Visibility) -> some View {
        environment(\.chartOptions.x.marks, visibility == .hidden ? [] : nil)
    }
    /// Shows or hides the vertical axis of the charts in this view.
    public func chartYAxis(_ visibility: Visibility) -> some View {
        environment(\.chartOptions.y.marks, visibility == .hidden ? [] : nil)
    }
    /// Chooses the marks of the horizontal axis.
    public func chartXAxis(@_AxisBuilder<AxisMarks> content: () -> [AxisMarks]) -> some View {
        environment(\.chartOptions.x.marks, content())
    }
    /// Chooses the marks of the vertical axis.
    public func chartYAxis(@_AxisBuilder<AxisMarks> content: () -> [AxisMarks]) -> some View {
        environment(\.chartOptions.y.marks, content())
    }

    /// Names the horizontal axis, below the chart unless the position is at the top.
    public func chartXAxisLabel(
        _ label: some StringProtocol, position: AnnotationPosition = .automatic, alignment: Alignment? = nil
    ) -> some View {
        environment(
            \.chartOptions.x.title,
            .init(text: String(label), isOnTop: position.isOnTop, alignment: alignment ?? position.corner ?? .leading))
    }

    /// Names the vertical axis, above the chart unless the position is at the bottom.
    public func chartYAxisLabel(
        _ label: some StringProtocol, position: AnnotationPosition = .automatic, alignment: Alignment? = nil
    ) -> some View {
        environment(
            \.chartOptions.y.title,
            .init(
                text: String(label), isOnTop: !position.isAtBottom, alignment: alignment ?? position.corner ?? .trailing
            ))
    }

    /// Chooses the values that the horizontal axis shows.
    public func chartXScale(domain: ScaleDomain) -> some View { environment(\.chartOptions.x.domain, domain) }
    /// Chooses the values that the horizontal axis shows.
    public func chartXScale(domain: [some Plottable]) -> some View {
        chartXScale(domain: ScaleDomain(values: domain.map(\.datum)))
    }
    /// Chooses the values that the horizontal axis shows.
    public func chartXScale(domain: ClosedRange<some Plottable>) -> some View {
        chartXScale(domain: [domain.lowerBound, domain.upperBound])
    }
    /// Chooses the values that the vertical axis shows.
    public func chartYScale(domain: ScaleDomain) -> some View { environment(\.chartOptions.y.domain, domain) }
    /// Chooses the values that the vertical axis shows.
    public func chartYScale(domain: [some Plottable]) -> some View {
        chartYScale(domain: ScaleDomain(values: domain.map(\.datum)))
    }
    /// Chooses the values that the vertical axis shows.
    public func chartYScale(domain: ClosedRange<some Plottable>) -> some View {
        chartYScale(domain: [domain.lowerBound, domain.upperBound])
    }

    /// Shows or hides the legend.
    public func chartLegend(_ visibility: Visibility) -> some View {
        environment(\.chartOptions.showsLegend, visibility != .hidden)
    }

    /// Puts the legend above the chart if the position is at the top, and otherwise below.
    public func chartLegend(
        position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil
    ) -> some View {
        environment(\.chartOptions.legendIsOnTop, position.isOnTop).environment(\.chartOptions.legendSpacing, spacing)
    }

    /// Chooses the style for each value of `foregroundStyle(by:)`.
    public func chartForegroundStyleScale(_ mapping: KeyValuePairs<some Plottable, some ShapeStyle>) -> some View {
        chartForegroundStyleScale(domain: mapping.map(\.key), range: mapping.map(\.value))
    }

    /// Chooses the style for each value of `foregroundStyle(by:)`.
    public func chartForegroundStyleScale(domain: [some Plottable], range: [some ShapeStyle]) -> some View {
        chartForegroundStyleScale(range: range).environment(\.chartOptions.styleKeys, domain.map(\.datum))
    }

    /// Chooses the styles that the values of `foregroundStyle(by:)` get in turn.
    public func chartForegroundStyleScale(range: [some ShapeStyle]) -> some View {
        environment(\.chartOptions.styles, range.map { AnyShapeStyle($0) })
    }

    /// Reports the horizontal value under a pointer while it is pressed.
    public func chartXSelection<P: Plottable>(value: Binding<P?>) -> some View {
        environment(\.chartOptions.x.select) { value.wrappedValue = $0.flatMap { P(datum: $0) } }
    }

    /// Reports the vertical value under a pointer while it is pressed.
    public func chartYSelection<P: Plottable>(value: Binding<P?>) -> some View {
        environment(\.chartOptions.y.select) { value.wrappedValue = $0.flatMap { P(datum: $0) } }
    }

    /// Reports the sum of the sectors' values up to a pointer while it is pressed.
    public func chartAngleSelection<P: Plottable>(value: Binding<P?>) -> some View {
        environment(\.chartOptions.selectAngle) { value.wrappedValue = $0.flatMap { P(datum: $0) } }
    }

    /// Lays views behind the plot area.
    public func chartBackground(@ViewBuilder content: @escaping (ChartProxy) -> some View) -> some View {
        environment(\.chartOptions.background) { AnyView(content($0)) }
    }

    /// Lays views over the plot area.
    public func chartOverlay(@ViewBuilder content: @escaping (ChartProxy) -> some View) -> some View {
        environment(\.chartOptions.overlay) { AnyView(content($0)) }
    }
}

extension AnnotationPosition {
    fileprivate var isOnTop: Bool { [.top, .topLeading, .topTrailing].contains(self) }
    fileprivate var isAtBottom: Bool { [.bottom, .bottomLeading, .bottomTrailing].contains(self) }

    /// The end of a line above or below the chart that is nearest to this position.
    fileprivate var corner: Alignment? {
        switch self {
        case .leading, .topLeading, .bottomLeading: .leading
        case .trailing, .topTrailing, .bottomTrailing: .trailing
        default: nil
        }
    }
}
