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
    /// Highlights or lifts the view under a pointer, which keeps its own shape.
    public func hoverEffect(_ effect: HoverEffect = .automatic, isEnabled: Bool = true) -> some View {
        marked(if: isEnabled ? PageBehavior.hover(effect) : nil)
    }
}
