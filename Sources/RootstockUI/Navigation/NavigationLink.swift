/// A control that pushes a screen on the navigation stack around it.
public struct NavigationLink<Label: View, Destination: View>: View {
    @Environment(\.screenPlace) private var place
    @Environment(\.isEnabled) private var isEnabled
    @Environment(\.surroundings) private var surroundings
    @State private var link = RootstockUI.Destination()
    private var value: (any Hashable)?
    private var destination: Destination?
    private let label: Label

    /// Creates a link to a view.
    public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
        self.init(destination: destination(), label: label)
    }

    /// Creates a link to a view.
    public init(destination: Destination, @ViewBuilder label: () -> Label) {
        self.destination = destination
        self.label = label()
    }

    /// The view's content.
    public var body: some View {
        let entry =
            destination == nil
            ? value.map { Navigator.Entry(value: $0) } : Navigator.Entry(value: ObjectIdentifier(link), link: link)
        let element = ButtonElement(
            isLink: true, surroundings: surroundings, isEnabled: isEnabled && entry != nil && place != nil
        ) {
            if let place, let entry { place.navigator.push(entry, over: place.depth) }
        }
        ElementView(element) { label }.effect(KeepCurrent(link: link, view: destination.map { AnyView($0) }))
    }
}

private struct KeepCurrent: Effect {
    let link: Destination
    let view: AnyView?

    func run(after previous: Void?) {
        if let view { link.make = { _ in view } }
    }
}

extension NavigationLink where Destination == Never {
    /// Creates a link to the screen for a value. With nil the link is disabled.
    public init<P: Hashable>(value: P?, @ViewBuilder label: () -> Label) {
        if let value { self.value = value }
        self.label = label()
    }

    /// Creates a titled link to the screen for a value.
    public init<P: Hashable>(_ titleKey: LocalizedStringKey, value: P?) where Label == Text {
        self.init(value: value) { Text(titleKey) }
    }

    /// Creates a titled link to the screen for a value.
    @_disfavoredOverload
    public init<P: Hashable>(_ title: some StringProtocol, value: P?) where Label == Text {
        self.init(value: value) { Text(title) }
    }
}

extension NavigationLink where Label == Text {
    /// Creates a titled link to a view.
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination) { Text(titleKey) }
    }

    /// Creates a titled link to a view.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) {
        self.init(destination: destination) { Text(title) }
    }
}
