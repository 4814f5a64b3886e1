/// Closes the screen or the presentation that a view is in.
@MainActor @preconcurrency
public struct DismissAction {
    let place: ScreenPlace?
    let presentation: Presentation?

    var canDismiss: Bool { place?.leavable != nil || presentation != nil }

    /// Pops the screen, or else closes the sheet. On the first screen of a window there is nothing to close.
    public func callAsFunction() {
        if let screen = place?.leavable { screen.leave() } else { presentation?.close() }
    }
}

/// The older form of ``DismissAction``.
@MainActor @preconcurrency
public struct PresentationMode {
    let action: DismissAction

    /// Whether the view is on a pushed screen or in a presentation.
    public var isPresented: Bool { action.canDismiss }

    /// Closes the screen or the presentation.
    public mutating func dismiss() { action() }
}

extension EnvironmentValues {
    /// Closes the screen or the presentation that the view is in.
    public var dismiss: DismissAction { DismissAction(place: screenPlace, presentation: presentation) }

    /// The older way to ``dismiss``.
    public var presentationMode: Binding<PresentationMode> { .constant(PresentationMode(action: dismiss)) }

    /// Whether the view is on a pushed screen or in a presentation.
    @MainActor @preconcurrency public var isPresented: Bool { dismiss.canDismiss }
}
