/// How a change is animated. Pages show changes at once, so this only lets source that names one compile.
public struct Animation: Hashable, Sendable {
    private let curve: String

    /// The standard animation.
    public static let `default` = Animation(curve: "default")
    /// Constant speed.
    public static let linear = Animation(curve: "linear")
    /// A slow start.
    public static let easeIn = Animation(curve: "easeIn")
    /// A slow end.
    public static let easeOut = Animation(curve: "easeOut")
    /// A slow start and end.
    public static let easeInOut = Animation(curve: "easeInOut")
    /// A spring without bounce.
    public static let smooth = Animation(curve: "smooth")
    /// A spring with a little bounce.
    public static let snappy = Animation(curve: "snappy")
    /// A spring with more bounce.
    public static let bouncy = Animation(curve: "bouncy")
    /// The standard spring.
    public static let spring = Animation(curve: "spring")
}

/// The circumstances of a change of state.
public struct Transaction {
    /// The animation that goes with the change.
    public var animation: Animation?

    /// Creates a transaction.
    public init(animation: Animation? = nil) { self.animation = animation }
}
