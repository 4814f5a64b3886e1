/// Shows where a value lies in a range.
public struct Gauge<Label: View, CurrentValueLabel: View, BoundsLabel: View, MarkedValueLabels: View>: View {
    private let configuration: GaugeStyleConfiguration

    /// Creates a gauge with labels for its value and its ends.
    public init<V: BinaryFloatingPoint>(
        value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel = { EmptyView() },
        @ViewBuilder minimumValueLabel: () -> BoundsLabel, @ViewBuilder maximumValueLabel: () -> BoundsLabel
    ) where MarkedValueLabels == EmptyView {
        configuration = GaugeStyleConfiguration(
            value: fraction(Double(value), of: Double(bounds.lowerBound), Double(bounds.upperBound)),
            label: _StylePart(label()), currentValueLabel: _StylePart(ifGiven: currentValueLabel()),
            minimumValueLabel: _StylePart(ifGiven: minimumValueLabel()),
            maximumValueLabel: _StylePart(ifGiven: maximumValueLabel()))
    }

    /// Creates a gauge.
    public init<V: BinaryFloatingPoint>(
        value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel = { EmptyView() }
    ) where BoundsLabel == EmptyView, MarkedValueLabels == EmptyView {
        self.init(
            value: value, in: bounds, label: label, currentValueLabel: currentValueLabel,
            minimumValueLabel: { EmptyView() }, maximumValueLabel: { EmptyView() })
    }

    /// The view's content.
    public var body: some View {
        Styled(configuration: configuration) { StandardGauge(configuration: $0, isRound: false) }
    }
}

/// A look for gauges.
@MainActor @preconcurrency
public protocol GaugeStyle {
    /// The type of a gauge's view.
    associatedtype Body: View
    /// What a style knows of a gauge.
    typealias Configuration = GaugeStyleConfiguration
    /// Makes the view for one gauge.
    @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// What a ``GaugeStyle`` knows of a gauge.
public struct GaugeStyleConfiguration {
    /// The value, from 0 to 1.
    public var value: Double
    /// What the gauge measures.
    public var label: _StylePart
    /// Names the value.
    public var currentValueLabel: _StylePart?
    /// Names the lower end.
    public var minimumValueLabel: _StylePart?
    /// Names the upper end.
    public var maximumValueLabel: _StylePart?
}

/// A bar.
public struct DefaultGaugeStyle: GaugeStyle {
    /// Creates the style.
    public nonisolated init() {}

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View {
        StandardGauge(configuration: configuration, isRound: false)
    }
}

extension GaugeStyle where Self == DefaultGaugeStyle {
    /// A bar.
    public static var automatic: Self { Self() }
}

/// A bar.
public struct LinearCapacityGaugeStyle: GaugeStyle {
    /// Creates the style.
    public nonisolated init() {}

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View {
        StandardGauge(configuration: configuration, isRound: false)
    }
}

extension GaugeStyle where Self == LinearCapacityGaugeStyle {
    /// A bar.
    public static var linearCapacity: Self { Self() }
}

/// A bar without its label.
public struct AccessoryLinearGaugeStyle: GaugeStyle {
    /// Creates the style.
    public nonisolated init() {}

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View {
        StandardGauge(configuration: configuration, isRound: false).labelsHidden()
    }
}

extension GaugeStyle where Self == AccessoryLinearGaugeStyle {
    /// A bar without its label.
    public static var accessoryLinear: Self { Self() }
}

/// A bar.
public struct AccessoryLinearCapacityGaugeStyle: GaugeStyle {
    /// Creates the style.
    public nonisolated init() {}

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View {
        StandardGauge(configuration: configuration, isRound: false)
    }
}

extension GaugeStyle where Self == AccessoryLinearCapacityGaugeStyle {
    /// A bar.
    public static var accessoryLinearCapacity: Self { Self() }
}

/// A ring around the value.
public struct AccessoryCircularGaugeStyle: GaugeStyle {
    /// Creates the style.
    public nonisolated init() {}

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View {
        StandardGauge(configuration: configuration, isRound: true)
    }
}

extension GaugeStyle where Self == AccessoryCircularGaugeStyle {
    /// A ring around the value.
    public static var accessoryCircular: Self { Self() }
}

/// A ring around the value.
public struct AccessoryCircularCapacityGaugeStyle: GaugeStyle {
    /// Creates the style.
    public nonisolated init() {}

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View {
        StandardGauge(configuration: configuration, isRound: true)
    }
}

extension GaugeStyle where Self == AccessoryCircularCapacityGaugeStyle {
    /// A ring around the value.
    public static var accessoryCircularCapacity: Self { Self() }
}

extension View {
    /// Sets the look of the gauges in this view.
    public func gaugeStyle(_ style: some GaugeStyle) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }
}

private struct StandardGauge: View {
    @Environment(\.controlOptions) private var options
    let configuration: GaugeStyleConfiguration
    let isRound: Bool

    var body: some View {
        ElementView(MeterElement(fraction: configuration.value, isRound: isRound, isGauge: true, options: options)) {
            Slot.label { configuration.label }
            Slot.content { configuration.currentValueLabel }
            Slot.header { configuration.minimumValueLabel }
            Slot.footer { configuration.maximumValueLabel }
        }
    }
}
