/// How a view comes and goes in an animated change.
public struct AnyTransition: RenderModifier, Sendable {
    /// One way in which a view differs from its usual self while it is away.
    package enum Pose: Sendable {
        case transparent
        case blurred
        case scaled(CGFloat, anchor: UnitPoint)
        case beyond(Edge)
        case shifted(CGSize)
    }

    package let insertion: [Pose]
    package let removal: [Pose]
    package private(set) var ownAnimation: Animation?

    private init(_ insertion: [Pose], removal: [Pose]? = nil) {
        (self.insertion, self.removal) = (insertion, removal ?? insertion)
    }

    /// At once.
    public static let identity = Self([])
    /// Fading.
    public static let opacity = Self([.transparent])
    /// Fading through a blur.
    public static let blurReplace = Self([.transparent, .blurred])
    /// Growing from nothing.
    public static let scale = scale(scale: 0)
    /// In from the leading edge, and out by the trailing one.
    public static let slide = Self([.beyond(.leading)], removal: [.beyond(.trailing)])

    /// Growing from a fraction of the view's size.
    public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> Self {
        Self([.scaled(scale, anchor: anchor)])
    }
    /// Growing from a fraction of the view's size.
    public static func scale(_ scale: Double, anchor: UnitPoint = .center) -> Self {
        .scale(scale: scale, anchor: anchor)
    }
    /// In and out by an edge.
    public static func move(edge: Edge) -> Self { Self([.beyond(edge)]) }
    /// From and to a distance.
    public static func offset(_ offset: CGSize) -> Self { Self([.shifted(offset)]) }
    /// From and to a distance.
    public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> Self { offset(CGSize(width: x, height: y)) }

    /// Fading in by an edge, and out by the opposite one.
    public static func push(from edge: Edge) -> Self {
        Self(
            [.beyond(edge), .transparent],
            removal: [.beyond(Edge.allCases[(Int(edge.rawValue) + 2) % 4]), .transparent])
    }

    /// From and to the opacity, scale, offset and blur that `active` gives a view.
    @MainActor @preconcurrency
    public static func modifier<E: ViewModifier>(active: E, identity: E) -> Self {
        let probe = ViewGraph(Spacer().modifier(active))
        defer { probe.close() }
        return Self(
            probe.tree.children.flatMap(\.modifiers).compactMap { modifier in
                switch modifier as? DrawingEffect {
                case .opacity(let value) where value < 1: .transparent
                case .blur(let radius) where radius > 0: .blurred
                case .scale(let size, let anchor): .scaled(size.width, anchor: anchor)
                case .offset(let size): .shifted(size)
                default: nil
                }
            })
    }

    /// One way in, and another out.
    public static func asymmetric(insertion: Self, removal: Self) -> Self {
        Self(insertion.insertion, removal: removal.removal)
    }

    /// This transition and another at once.
    public func combined(with other: Self) -> Self {
        Self(insertion + other.insertion, removal: removal + other.removal).animation(
            ownAnimation ?? other.ownAnimation)
    }

    /// This transition, played even if the change is not animated.
    public func animation(_ animation: Animation?) -> Self {
        var copy = self
        copy.ownAnimation = animation
        return copy
    }
}

/// How a view's content changes in place.
public struct ContentTransition: Equatable, Sendable, RenderModifier {
    package let fades: Bool

    /// At once.
    public static let identity = Self(fades: false)
    /// Fading.
    public static let opacity = Self(fades: true), interpolate = opacity

    /// For numbers, which fade.
    public static func numericText(countsDown: Bool = false) -> Self { opacity }
    /// For numbers, which fade.
    public static func numericText(value: Double) -> Self { opacity }
}

/// Gives a view a name under which to match views.
@propertyWrapper
public struct Namespace: DynamicProperty, Sendable {
    /// The name.
    public struct ID: Hashable, Sendable { fileprivate let value = UUID() }

    @State private var id = ID()

    /// Creates a namespace.
    public init() {}

    /// The name, which lasts as long as the view.
    public var wrappedValue: ID { id }
}

/// What two matched views share.
public struct MatchedGeometryProperties: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt32

    /// Creates a set from its bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// The position, the size, or both.
    public static let position = Self(rawValue: 1), size = Self(rawValue: 2), frame = Self(rawValue: 3)
}

package struct GeometryMatch: RenderModifier {
    package let key: Int
}

/// How a screen opens. Every screen slides in.
public struct NavigationTransition: Sendable {
    /// The standard transition.
    public static let automatic = Self()

    /// Out of a view.
    public static func zoom(sourceID: some Hashable, in namespace: Namespace.ID) -> Self { Self() }
}

/// Steps content through phases, animating each step.
public struct PhaseAnimator<Phase: Equatable, Content: View>: View {
    @State private var index = 0
    @State private var runs = 0
    private let phases: [Phase]
    private let content: (Phase) -> Content
    private let animation: (Phase) -> Animation?
    private var trigger: Trigger?

    private struct Trigger: Equatable {
        let value: any Equatable

        static func == (lhs: Self, rhs: Self) -> Bool {
            func matches<Value: Equatable>(_ value: Value) -> Bool { value == rhs.value as? Value }
            return matches(lhs.value)
        }
    }

    /// Goes round the phases without end.
    public init(
        _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (Phase) -> Content,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) {
        (self.phases, self.content, self.animation) = (Array(phases), content, animation)
    }

    /// Goes round the phases once whenever a value changes.
    public init(
        _ phases: some Sequence<Phase>, trigger: some Equatable, @ViewBuilder content: @escaping (Phase) -> Content,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) {
        self.init(phases, content: content, animation: animation)
        self.trigger = Trigger(value: trigger)
    }

    /// The view's content.
    public var body: some View {
        if !phases.isEmpty {
            let phase = phases[index % phases.count]
            content(phase).animation(animation(phase), value: index)
                .onChange(of: trigger) { runs += 1 }
                .task(id: runs) { if trigger == nil || runs > 0 { try? await play() } }
        }
    }

    private func play() async throws {
        repeat {
            index += 1
            try await Task.sleep(for: max(animation(phases[index % phases.count])?.length ?? .zero, .milliseconds(50)))
        } while trigger == nil || index % phases.count != 0
    }
}

extension View {
    /// Chooses how the view comes and goes in an animated change.
    public func transition(_ transition: AnyTransition) -> some View { marked(transition) }

    /// Chooses how the view's text changes in an animated change.
    public func contentTransition(_ transition: ContentTransition) -> some View { marked(transition) }

    /// Makes the view move in from the place of the one that had the same identifier before an animated change.
    public func matchedGeometryEffect(
        id: some Hashable, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
        anchor: UnitPoint = .center,
        isSource: Bool = true
    ) -> some View {
        marked(GeometryMatch(key: [AnyHashable(id), namespace].hashValue))
    }

    /// Steps the view through phases without end.
    public func phaseAnimator<Phase: Equatable>(
        _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (AnyView, Phase) -> some View,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) -> some View {
        PhaseAnimator(phases, content: { content(AnyView(self), $0) }, animation: animation)
    }

    /// Steps the view through phases whenever a value changes.
    public func phaseAnimator<Phase: Equatable>(
        _ phases: some Sequence<Phase>, trigger: some Equatable,
        @ViewBuilder content: @escaping (AnyView, Phase) -> some View,
        animation: @escaping (Phase) -> Animation? = { _ in .default }
    ) -> some View {
        PhaseAnimator(phases, trigger: trigger, content: { content(AnyView(self), $0) }, animation: animation)
    }

    /// Changes nothing: every screen slides in.
    public func navigationTransition(_ style: NavigationTransition) -> some View { self }
    /// Changes nothing: every screen slides in.
    public func matchedTransitionSource(id: some Hashable, in namespace: Namespace.ID) -> some View { self }
}
