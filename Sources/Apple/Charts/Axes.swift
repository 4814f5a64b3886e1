/// Which values an axis labels.
public struct AxisMarkValues: Sendable {
    enum Kind {
        case automatic(count: Int?)
        case dates(Calendar.Component, step: Int)
        case numbers(step: Double)
        case listed([_Datum])
    }

    let kind: Kind

    /// As many round values as fit.
    public static let automatic = automatic()

    /// About so many round values.
    public static func automatic(desiredCount: Int? = nil) -> Self { Self(kind: .automatic(count: desiredCount)) }
    /// Every so many days, months or other units.
    public static func stride(by component: Calendar.Component, count: Int = 1) -> Self {
        Self(kind: .dates(component, step: count))
    }
    /// The multiples of a number.
    public static func stride(by stepSize: Double) -> Self { Self(kind: .numbers(step: stepSize)) }
}

/// One of the values that an axis labels.
public struct AxisValue: Sendable {
    let datum: _Datum
    /// Its position among them, and their number.
    public let index, count: Int

    /// The value, if it has this type.
    public func `as`<P: Plottable>(_ type: P.Type) -> P? { P(datum: datum) }
}

/// The side of the chart that an axis is on.
public enum AxisMarkPosition: Sendable { case automatic, leading, trailing, top, bottom }

/// A style of axis. All look alike.
public enum AxisMarkPreset: Sendable { case automatic, extended, aligned, inset }

/// Something drawn for each value of an axis.
@MainActor @preconcurrency
public struct AnyAxisMark {
    enum Kind {
        case line(StrokeStyle)
        case tick(StrokeStyle)
        case label(anchor: UnitPoint?, (_Datum) -> AnyView?)
    }

    let kind: Kind
    /// Whether it lies halfway to the next value.
    let isCentered: Bool
    var style: AnyShapeStyle?
    var font: Font?
}

/// A grid line, a tick or a label.
@MainActor @preconcurrency
public protocol AxisMark {
    /// What is drawn. Not for direct use.
    var _mark: AnyAxisMark { get }
}

extension AnyAxisMark: AxisMark {
    /// What is drawn.
    public var _mark: AnyAxisMark { self }
}

extension AxisMark {
    /// Paints the mark.
    public func foregroundStyle(_ style: some ShapeStyle) -> some AxisMark {
        var mark = _mark
        mark.style = AnyShapeStyle(style)
        return mark
    }
    /// Sets the font of a label.
    public func font(_ font: Font?) -> some AxisMark {
        var mark = _mark
        mark.font = font
        return mark
    }
}

/// A line across the chart.
public struct AxisGridLine: AxisMark {
    /// What is drawn.
    public let _mark: AnyAxisMark

    /// Creates a grid line.
    public init(centered: Bool? = nil, stroke: StrokeStyle? = nil) {
        _mark = AnyAxisMark(kind: .line(stroke ?? StrokeStyle()), isCentered: centered == true)
    }
}

/// A short line beside the chart.
public struct AxisTick: AxisMark {
    /// What is drawn.
    public let _mark: AnyAxisMark

    /// Creates a tick.
    public init(centered: Bool? = nil, stroke: StrokeStyle? = nil) {
        _mark = AnyAxisMark(kind: .tick(stroke ?? StrokeStyle()), isCentered: centered == true)
    }
}

/// The text for a value of an axis.
public struct AxisValueLabel: AxisMark {
    /// What is drawn.
    public let _mark: AnyAxisMark

    private init(_ centered: Bool?, _ anchor: UnitPoint?, view: @escaping (_Datum) -> AnyView?) {
        _mark = AnyAxisMark(kind: .label(anchor: anchor, view), isCentered: centered == true)
    }

    /// The standard text.
    public init(centered: Bool? = nil, anchor: UnitPoint? = nil) { self.init(centered, anchor) { (_: _Datum) in nil } }

    /// The value in a format.
    public init<Format: FormatStyle>(format: Format, centered: Bool? = nil, anchor: UnitPoint? = nil)
    where Format.FormatInput: Plottable, Format.FormatOutput == String {
        self.init(centered, anchor) { Format.FormatInput(datum: $0).map { AnyView(Text(format.format($0))) } }
    }

    /// A text.
    public init(_ title: some StringProtocol, centered: Bool? = nil) {
        self.init(centered, nil) { _ in AnyView(Text(title)) }
    }

    /// Any view.
    public init(centered: Bool? = nil, anchor: UnitPoint? = nil, @ViewBuilder content: () -> some View) {
        self.init(centered, anchor) { [view = AnyView(content())] _ in view }
    }
}

/// Builds the marks of an axis value, or the axes of a chart, from statements.
@resultBuilder
@MainActor @preconcurrency
public struct _AxisBuilder<Part> {
    /// One set of axis marks.
    public static func buildExpression(_ part: AxisMarks) -> [Part] where Part == AxisMarks { [part] }
    /// One mark.
    public static func buildExpression(_ mark: some AxisMark) -> [Part] where Part == AnyAxisMark { [mark._mark] }
    /// Several statements.
    public static func buildBlock(_ parts: [Part]...) -> [Part] { Array(parts.joined()) }
    /// An `if` without `else`.
    public static func buildOptional(_ parts: [Part]?) -> [Part] { parts ?? [] }
    /// The first branch.
    public static func buildEither(first: [Part]) -> [Part] { first }
    /// The second branch.
    public static func buildEither(second: [Part]) -> [Part] { second }
}

/// The values that an axis labels, and what it draws for each.
@MainActor @preconcurrency
public struct AxisMarks {
    let position: AxisMarkPosition
    let values: AxisMarkValues
    /// Nil for a grid line and the standard label.
    var content: ((AxisValue) -> [AnyAxisMark])?

    /// The standard marks.
    public init(
        preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
        values: AxisMarkValues = .automatic
    ) {
        (self.position, self.values) = (position, values)
    }

    /// The standard marks at given values.
    public init(preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable])
    {
        self.init(position: position, values: AxisMarkValues(kind: .listed(values.map(\.datum))))
    }

    /// Marks that depend on each value.
    public init(
        preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
        values: AxisMarkValues = .automatic,
        @_AxisBuilder<AnyAxisMark> content: @escaping (AxisValue) -> [AnyAxisMark]
    ) {
        (self.position, self.values, self.content) = (position, values, content)
    }

    /// Marks that depend on each of the given values.
    public init(
        preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable],
        @_AxisBuilder<AnyAxisMark> content: @escaping (AxisValue) -> [AnyAxisMark]
    ) {
        self.init(position: position, values: values)
        self.content = content
    }

    /// The same marks for each value.
    public init(
        preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
        values: AxisMarkValues = .automatic,
        @_AxisBuilder<AnyAxisMark> content: @escaping () -> [AnyAxisMark]
    ) {
        (self.position, self.values, self.content) = (position, values, { _ in content() })
    }

    /// The same marks for each of the given values.
    public init(
        preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable],
        @_AxisBuilder<AnyAxisMark> content: @escaping () -> [AnyAxisMark]
    ) {
        self.init(position: position, values: AxisMarkValues(kind: .listed(values.map(\.datum))), content: content)
    }
}
