/// The older way to declare previews.
@MainActor @preconcurrency
public protocol PreviewProvider {
    /// The type of the previews.
    associatedtype Previews: View
    /// The previews.
    @ViewBuilder @MainActor @preconcurrency static var previews: Previews { get }
}

/// The size of a preview in Xcode.
public enum PreviewLayout: Sendable {
    case device
    case sizeThatFits
    case fixed(width: CGFloat, height: CGFloat)
}

/// A simulator, by name.
public struct PreviewDevice: RawRepresentable, ExpressibleByStringLiteral, Sendable {
    /// The name.
    public let rawValue: String

    /// Names a simulator.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Names a simulator.
    public init(stringLiteral: String) { rawValue = stringLiteral }
}

/// How a device is held.
public struct InterfaceOrientation: Equatable, Sendable {
    package let name: String

    /// Upright.
    public static let portrait = Self(name: "portrait")
    /// Upside down.
    public static let portraitUpsideDown = Self(name: "portraitUpsideDown")
    /// Turned left.
    public static let landscapeLeft = Self(name: "landscapeLeft")
    /// Turned right.
    public static let landscapeRight = Self(name: "landscapeRight")
}

extension View {
    /// Has no effect outside Xcode's canvas.
    public func previewLayout(_ value: PreviewLayout) -> some View { self }

    /// Has no effect outside Xcode's canvas.
    public func previewDevice(_ value: PreviewDevice?) -> some View { self }

    /// Has no effect outside Xcode's canvas.
    public func previewDisplayName(_ value: String?) -> some View { self }

    /// Has no effect outside Xcode's canvas.
    public func previewInterfaceOrientation(_ value: InterfaceOrientation) -> some View { self }
}
