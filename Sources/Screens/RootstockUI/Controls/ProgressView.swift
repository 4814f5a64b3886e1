/// Shows that work is under way, or how far it has come.
public struct ProgressView<Label: View, CurrentValueLabel: View>: View {
    private let configuration: ProgressViewStyleConfiguration
    private var hasValue = true
    private var timer: (interval: ClosedRange<Date>, countsDown: Bool)?

    /// Creates a bar with labels. With a nil value it shows no amount.
    public init<V: BinaryFloatingPoint>(
        value: V?, total: V = 1.0, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) {
        configuration = ProgressViewStyleConfiguration(
            fractionCompleted: value.map { fraction(Double($0), of: 0, Double(total)) },
            label: _StylePart(ifGiven: label()), currentValueLabel: _StylePart(ifGiven: currentValueLabel()))
    }

    /// Creates a bar that empties, or fills, as a period passes.
    public init(
        timerInterval: ClosedRange<Date>, countsDown: Bool = true, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) {
        self.init(value: 0.0, label: label, currentValueLabel: currentValueLabel)
        timer = (timerInterval, countsDown)
    }

    /// Creates a bar with any label.
    public init<V: BinaryFloatingPoint>(value: V?, total: V = 1.0, @ViewBuilder label: () -> Label = { EmptyView() })
    where CurrentValueLabel == EmptyView {
        self.init(value: value, total: total, label: label, currentValueLabel: { EmptyView() })
    }

    /// Creates a bar with any label that empties, or fills, as a period passes.
    public init(
        timerInterval: ClosedRange<Date>, countsDown: Bool = true, @ViewBuilder label: () -> Label = { EmptyView() }
    ) where CurrentValueLabel == EmptyView {
        self.init(
            timerInterval: timerInterval, countsDown: countsDown, label: label, currentValueLabel: { EmptyView() })
    }

    /// Creates a spinner with any label.
    public init(@ViewBuilder label: () -> Label) where CurrentValueLabel == EmptyView {
        self.init(value: Double?.none, label: label)
        hasValue = false
    }

    /// Creates a spinner.
    public init() where Label == EmptyView, CurrentValueLabel == EmptyView { self.init { EmptyView() } }

    /// Creates a spinner with a title.
    public init(_ title: LocalizedStringKey) where Label == Text, CurrentValueLabel == EmptyView {
        self.init { Text(title) }
    }

    /// Creates a spinner with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol) where Label == Text, CurrentValueLabel == EmptyView {
        self.init { Text(title) }
    }

    /// Creates a bar with a title.
    public init<V: BinaryFloatingPoint>(_ title: LocalizedStringKey, value: V?, total: V = 1.0)
    where Label == Text, CurrentValueLabel == EmptyView {
        self.init(value: value, total: total, label: { Text(title) })
    }

    /// Creates a bar with a title.
    @_disfavoredOverload
    public init<V: BinaryFloatingPoint>(_ title: some StringProtocol, value: V?, total: V = 1.0)
    where Label == Text, CurrentValueLabel == EmptyView {
        self.init(value: value, total: total, label: { Text(title) })
    }

    /// Creates the view that a style was asked for, in the next style out.
    public init(_ configuration: ProgressViewStyleConfiguration)
    where Label == _StylePart, CurrentValueLabel == _StylePart {
        self.configuration = configuration
        hasValue = configuration.fractionCompleted != nil
    }

    /// The view's content.
    /// The view's content.
    public var body: some View {
        if let (interval, countsDown) = timer {
            TimelineView(.periodic(from: interval.lowerBound, by: 1)) { context in
                let passed = fraction(
                    context.date.timeIntervalSince(interval.lowerBound), of: 0,
                    interval.upperBound.timeIntervalSince(interval.lowerBound))
                let now = ProgressViewStyleConfiguration(
                    fractionCompleted: countsDown ? 1 - passed : passed, label: configuration.label,
                    currentValueLabel: configuration.currentValueLabel)
                Styled(configuration: now) { Meter($0, isRound: false) }
            }
        } else {
            Styled(configuration: configuration) { Meter($0, isRound: !hasValue) }
        }
    }
}

/// Where a value lies between two others, from 0 to 1.
func fraction(_ value: Double, of start: Double, _ end: Double) -> Double {
    let share = (value - start) / (end - start)
    return share.isNaN ? 0 : min(max(share, 0), 1)
}

/// A look for progress views.
@MainActor @preconcurrency
public protocol ProgressViewStyle {
    /// The type of the view.
    associatedtype Body: View
    /// What a style knows of a progress view.
    typealias Configuration = ProgressViewStyleConfiguration
    /// Makes the view for one progress view.
    @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// What a ``ProgressViewStyle`` knows of a progress view.
public struct ProgressViewStyleConfiguration {
    /// The type of the label.
    public typealias Label = _StylePart
    /// The type of the amount's label.
    public typealias CurrentValueLabel = _StylePart

    /// The share that is done, if it is known.
    public let fractionCompleted: Double?
    /// What the work is.
    public var label: Label?
    /// How far it has come.
    public var currentValueLabel: CurrentValueLabel?
}

/// A bar.
public struct LinearProgressViewStyle: ProgressViewStyle {
    private let tint: Color?

    /// Creates the style.
    public nonisolated init(tint: Color? = nil) { self.tint = tint }

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View { Meter(configuration, isRound: false, tint: tint) }
}

/// A spinner, or a ring that fills.
public struct CircularProgressViewStyle: ProgressViewStyle {
    private let tint: Color?

    /// Creates the style.
    public nonisolated init(tint: Color? = nil) { self.tint = tint }

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View { Meter(configuration, isRound: true, tint: tint) }
}

extension ProgressViewStyle where Self == LinearProgressViewStyle {
    /// A bar.
    public static var linear: Self { Self() }
}

extension ProgressViewStyle where Self == CircularProgressViewStyle {
    /// A spinner, or a ring that fills.
    public static var circular: Self { Self() }
}

/// A bar if the amount is known, and otherwise a spinner.
public struct DefaultProgressViewStyle: ProgressViewStyle {
    /// Creates the style.
    public nonisolated init() {}

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View {
        Meter(configuration, isRound: configuration.fractionCompleted == nil)
    }
}

extension ProgressViewStyle where Self == DefaultProgressViewStyle {
    /// A bar if the amount is known, and otherwise a spinner.
    public static var automatic: Self { Self() }
}

extension View {
    /// Sets the look of the progress views in this view.
    public func progressViewStyle(_ style: some ProgressViewStyle) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }
}

private struct Meter: View {
    @Environment(\.controlOptions) private var options
    private let configuration: ProgressViewStyleConfiguration
    private let isRound: Bool
    private let tint: Color?

    init(_ configuration: ProgressViewStyleConfiguration, isRound: Bool, tint: Color? = nil) {
        self.configuration = configuration
        self.isRound = isRound
        self.tint = tint
    }

    var body: some View {
        ElementView(
            MeterElement(fraction: configuration.fractionCompleted, isRound: isRound, tint: tint, options: options)
        ) {
            Slot.label { configuration.label }
            Slot.content { configuration.currentValueLabel }
        }
    }
}

/// A progress view or a gauge. Its `content` names the amount, and its `header` and `footer` the two ends.
package struct MeterElement: Element {
    package let fraction: Double?
    package let isRound: Bool
    package var isGauge = false
    package var tint: Color?
    package let options: ControlOptions
}
