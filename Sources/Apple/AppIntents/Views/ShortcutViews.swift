import RootstockUI

/// A button that would open the Shortcuts app. It shows nothing, since there is none.
public struct ShortcutsLink: View {
    /// Creates the link.
    public init(action: @escaping () -> Void = {}) {}

    /// Nothing.
    public var body: some View { EmptyView() }
}

/// A hint of what to say to Siri. It shows nothing, since there is no Siri.
public struct SiriTipView: View {
    /// Creates the hint.
    public init(intent: some AppIntent, isVisible: Binding<Bool>? = nil) {}

    /// Nothing.
    public var body: some View { EmptyView() }
}

/// The look of a ``ShortcutsLink``.
public enum ShortcutsLinkStyle: Sendable {
    case automatic, automaticOutline, dark, darkOutline, light, lightOutline
}

/// The look of a ``SiriTipView``.
public enum SiriTipViewStyle: Sendable {
    case automatic, dark, light
}

extension View {
    /// Has no effect, since the link shows nothing.
    public func shortcutsLinkStyle(_ style: ShortcutsLinkStyle) -> some View { self }

    /// Has no effect, since the hint shows nothing.
    public func siriTipViewStyle(_ style: SiriTipViewStyle) -> some View { self }
}
