/// A vibration or a sound that goes with an event.
public struct SensoryFeedback: Equatable, Sendable {
    /// How heavy an impact is.
    public enum Weight: Sendable { case light, medium, heavy }
    /// How hard an impact is.
    public enum Flexibility: Sendable { case rigid, solid, soft }

    package let name: String

    /// Something succeeded.
    public static let success = Self(name: "success")
    /// Something needs care.
    public static let warning = Self(name: "warning")
    /// Something failed.
    public static let error = Self(name: "error")
    /// A choice changed.
    public static let selection = Self(name: "selection")
    /// A value rose.
    public static let increase = Self(name: "increase")
    /// A value fell.
    public static let decrease = Self(name: "decrease")
    /// Something began.
    public static let start = Self(name: "start")
    /// Something ended.
    public static let stop = Self(name: "stop")
    /// Something snapped into place.
    public static let alignment = Self(name: "alignment")
    /// A level changed.
    public static let levelChange = Self(name: "levelChange")
    /// A drawing is complete.
    public static let pathComplete = Self(name: "pathComplete")
    /// Something hit something.
    public static let impact = Self(name: "impact")

    /// An impact of a weight.
    public static func impact(weight: Weight = .medium, intensity: Double = 1) -> Self { impact }

    /// An impact of a hardness.
    public static func impact(flexibility: Flexibility, intensity: Double = 1) -> Self { impact }
}

/// How a view answers an iPad's pointer.
public struct HoverEffect: Sendable {
    package let name: String

    /// The system chooses.
    public static let automatic = Self(name: "automatic")
    /// It gets a ground.
    public static let highlight = Self(name: "highlight")
    /// It rises.
    public static let lift = Self(name: "lift")
}

extension View {
    /// Has no effect: pages have no haptics.
    public func sensoryFeedback<T: Equatable>(
        _ feedback: SensoryFeedback, trigger: T, condition: ((T, T) -> Bool)? = nil
    ) -> some View { self }

    /// Has no effect: pages have no haptics.
    public func sensoryFeedback<T: Equatable>(trigger: T, _ feedback: @escaping (T, T) -> SensoryFeedback?) -> some View
    { self }

    /// Has no effect: a browser shows its own pointer.
    public func hoverEffect(_ effect: HoverEffect = .automatic, isEnabled: Bool = true) -> some View { self }
}
