/// Draws marks with their axes and a legend.
public struct Chart<Content: ChartContent>: View {
    @Environment(\.chartOptions) private var options
    private let content: Content

    /// Creates a chart of marks.
    public init(@ChartContentBuilder content: () -> Content) { self.content = content() }

    /// Creates a chart with marks for each element.
    public init<Data: RandomAccessCollection, ID: Hashable, C: ChartContent>(
        _ data: Data, id: KeyPath<Data.Element, ID>, @ChartContentBuilder content: @escaping (Data.Element) -> C
    ) where Content == ForEach<Data, ID, C> {
        self.content = ForEach(data, id: id, content: content)
    }

    /// Creates a chart with marks for each element.
    public init<Data: RandomAccessCollection, C: ChartContent>(
        _ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> C
    )
    where Data.Element: Identifiable, Content == ForEach<Data, Data.Element.ID, C> {
        self.init(data, id: \.id, content: content)
    }

    /// The view's content.
    public var body: some View {
        let marks = content._marks
        let palette = Palette(marks: marks, options: options)
        VStack(alignment: .leading, spacing: options.legendSpacing ?? 6) {
            if options.showsLegend, options.legendIsOnTop { palette }
            VStack(alignment: .leading, spacing: 6) {
                titles(onTop: true)
                GeometryReader { [options] in
                    PlotView(plot: Plot(marks: marks, options: options, size: $0.size), palette: palette)
                }
                .frame(idealHeight: 160)
                titles(onTop: false)
            }
            if options.showsLegend, !options.legendIsOnTop { palette }
        }
    }

    private func titles(onTop: Bool) -> some View {
        let titles = [options.y.title, options.x.title].compactMap(\.self).filter { $0.isOnTop == onTop }
        return ForEach(titles.indices, id: \.self) { index in
            Text(titles[index].text).font(.caption2).foregroundStyle(.secondary)
                .frame(maxWidth: .infinity, alignment: titles[index].alignment)
        }
    }
}

/// The style of each value of `foregroundStyle(by:)`. As a view, it is the legend.
struct Palette: View {
    private static let standard = [Color.blue, .green, .orange, .purple, .red, .teal, .yellow, .pink, .indigo, .brown]
    private let keys: [_Datum]
    private let styles: [AnyShapeStyle]

    init(marks: [_Mark], options: ChartOptions) {
        var seen: Set<_Datum> = []
        keys = (options.styleKeys + marks.compactMap(\.styleKey)).filter { seen.insert($0).inserted }
        styles = options.styles.isEmpty ? Self.standard.map { AnyShapeStyle($0) } : options.styles
    }

    func style(of mark: _Mark) -> AnyShapeStyle {
        mark.style ?? mark.styleKey.flatMap(keys.firstIndex).map { styles[$0 % styles.count] } ?? AnyShapeStyle(.tint)
    }

    var body: some View {
        if !keys.isEmpty {
            LazyVGrid(
                columns: [
                    GridItem(
                        .adaptive(minimum: 6.5 * CGFloat(keys.map(\.text.count).max() ?? 0) + 16), alignment: .leading)
                ], spacing: 2
            ) {
                ForEach(keys.indices, id: \.self) { index in
                    HStack(spacing: 4) {
                        Circle().fill(styles[index % styles.count]).frame(width: 8)
                        Text(keys[index].text)
                    }
                }
            }
            .font(.caption2).foregroundStyle(.secondary)
        }
    }
}

private struct PlotView: View {
    let plot: Plot
    let palette: Palette

    var body: some View {
        let (figures, proxy, options) = (plot.figures, ChartProxy(x: plot.x, y: plot.y), plot.options)
        let selects = options.x.select != nil || options.y.select != nil || options.selectAngle != nil
        ZStack {
            options.background?(proxy)
            ForEach(plot.ticks.indices, id: \.self) { TickView(tick: plot.ticks[$0], area: plot.area.size) }
            ForEach(figures.indices, id: \.self) { drawing(figures[$0]) }
            ForEach(figures.indices, id: \.self) { annotations(of: figures[$0]) }
            options.overlay?(proxy)
        }
        .frame(width: plot.area.width, height: plot.area.height)
        .gesture(
            DragGesture(minimumDistance: 0).onChanged { plot.select(at: $0.location) }.onEnded { _ in
                plot.select(at: nil)
            }, isEnabled: selects
        )
        .offset(x: plot.area.minX, y: plot.area.minY)
    }

    @ViewBuilder
    private func drawing(_ figure: Figure) -> some View {
        let style = palette.style(of: figure.mark).opacity(figure.mark.opacity)
        let shape = figure.stroke.map { figure.path.stroke(style, style: $0) } ?? figure.path.fill(style)
        if let description = figure.description { shape.accessibilityLabel(description) } else { shape }
    }

    private func annotations(of figure: Figure) -> some View {
        ForEach(figure.mark.annotations.indices, id: \.self) { index in
            let annotation = figure.mark.annotations[index]
            let (anchor, alignment) = annotation.place(around: figure.frame)
            Pinned(point: anchor, alignment: alignment) { annotation.content }
        }
    }
}

/// A view with a corner, an edge or its middle at a point.
struct Pinned<Content: View>: View {
    let point: CGPoint
    let alignment: Alignment
    @ViewBuilder let content: Content

    var body: some View {
        VStack(spacing: 0) { content }.fixedSize().frame(width: 0, height: 0, alignment: alignment).position(point)
    }
}

extension _Mark.Annotation {
    fileprivate func place(around frame: CGRect) -> (CGPoint, Alignment) {
        let side: (x: CGFloat, y: CGFloat) =
            switch position {
            case .overlay: (0, 0)
            case .automatic, .top: (0, -1)
            case .bottom: (0, 1)
            case .leading: (-1, 0)
            case .trailing: (1, 0)
            case .topLeading: (-1, -1)
            case .topTrailing: (1, -1)
            case .bottomLeading: (-1, 1)
            case .bottomTrailing: (1, 1)
            }
        // Along the side, the annotation follows its own alignment.
        let across = Alignment(
            horizontal: side.x == 0 ? alignment.horizontal : side.x < 0 ? .trailing : .leading,
            vertical: side.y == 0 ? alignment.vertical : side.y < 0 ? .bottom : .top)
        let point = CGPoint(
            x: side.x == 0
                ? frame.minX + frame.width * alignment.horizontal.guide.fraction
                : frame.midX + side.x * (frame.width / 2 + spacing),
            y: side.y == 0
                ? frame.minY + frame.height * alignment.vertical.guide.fraction
                : frame.midY + side.y * (frame.height / 2 + spacing))
        return (point, across)
    }
}
