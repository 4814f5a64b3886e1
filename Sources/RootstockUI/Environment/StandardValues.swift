/// The kind of container that a control is in, which decides how it looks.
package enum Surroundings {
    case plain
    case list
    case menu
    case toolbar
}

/// Closes the screen that a view is on.
@MainActor @preconcurrency
public struct DismissAction {
    let place: ScreenPlace?

    /// Closes the screen. On the first screen of a window there is nothing to close.
    public func callAsFunction() {
        if let place, place.depth > 0 { place.navigator.pop(to: place.depth - 1) }
    }
}

extension EnvironmentValues {
    private enum IsEnabledKey: EnvironmentKey {
        static let defaultValue = true
    }

    private enum IsOnScreenKey: EnvironmentKey {
        static let defaultValue = true
    }

    /// Whether controls respond.
    public var isEnabled: Bool {
        get { self[IsEnabledKey.self] }
        set { self[IsEnabledKey.self] = newValue }
    }

    /// Closes the screen that the view is on.
    public var dismiss: DismissAction { DismissAction(place: screenPlace) }

    /// False while another screen covers the view.
    var isOnScreen: Bool {
        get { self[IsOnScreenKey.self] }
        set { self[IsOnScreenKey.self] = newValue }
    }

    package var surroundings: Surroundings {
        get { self[ofType: Surroundings.self] ?? .plain }
        set { self[ofType: Surroundings.self] = newValue }
    }
}

extension View {
    /// Stops the controls in this view from responding. A view inside cannot undo that.
    public func disabled(_ disabled: Bool) -> some View {
        transformEnvironment(\.isEnabled) { $0 = $0 && !disabled }
    }
}
