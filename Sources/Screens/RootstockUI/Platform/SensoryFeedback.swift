/// A tap or a sound that confirms an action, which has no meaning in a browser.
public enum SensoryFeedback: Equatable, Sendable {
    case success
    case warning
    case error
    case selection
    case increase
    case decrease
    case start
    case stop
    case alignment
    case levelChange
    case pathComplete
    case impact

    /// The weight of what collides.
    public enum Weight: Sendable {
        case light
        case medium
        case heavy
    }

    /// The hardness of what collides.
    public enum Flexibility: Sendable {
        case rigid
        case solid
        case soft
    }

    /// A collision.
    public static func impact(weight: Weight = .medium, intensity: Double = 1) -> Self { .impact }

    /// A collision.
    public static func impact(flexibility: Flexibility, intensity: Double = 1) -> Self { .impact }
}

extension View {
    /// Has no effect: a page cannot give haptic feedback.
    public func sensoryFeedback<T: Equatable>(
        _ feedback: SensoryFeedback, trigger: T, condition: ((T, T) -> Bool)? = nil
    ) -> some View {
        self
    }

    /// Has no effect: a page cannot give haptic feedback.
    public func sensoryFeedback<T: Equatable>(trigger: T, _ feedback: @escaping (T, T) -> SensoryFeedback?) -> some View
    {
        self
    }
}
