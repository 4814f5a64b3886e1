/// Opens a window of the app in a new tab.
@MainActor @preconcurrency
public struct OpenWindowAction {
    fileprivate let window: WindowState?

    /// Opens a window of the scene with an identifier.
    public func callAsFunction(id: String) { open(Application.Request(id: id)) }

    /// Opens a window of the scene that shows values of this type.
    public func callAsFunction<D: Codable & Hashable>(id: String? = nil, value: D) {
        open(Application.Request(id: id, value: value))
    }

    private func open(_ request: Application.Request) {
        guard let token = window?.application?.prepare(request) else {
            return report(
                "openWindow found no scene for \(request.id ?? request.value.map { "\(type(of: $0))" } ?? "").")
        }
        window?.ask(.openWindow(token: token))
    }
}

/// Closes a window.
@MainActor @preconcurrency
public struct DismissWindowAction {
    fileprivate let window: WindowState?

    /// Closes the view's tab. A browser allows that for a tab that `openWindow` opened.
    public func callAsFunction() { window?.ask(.close) }

    /// Closes the tabs of the scene with an identifier.
    public func callAsFunction(id: String) { window?.application?.activity.closeWindows(id) }
}

/// Opens the app's settings.
@MainActor @preconcurrency
public struct OpenSettingsAction {
    fileprivate let window: WindowState?

    /// Opens the settings in a sheet.
    public func callAsFunction() { window?.showsSettings = true }
}

extension EnvironmentValues {
    /// Opens windows.
    public var openWindow: OpenWindowAction { OpenWindowAction(window: window) }
    /// Closes windows.
    public var dismissWindow: DismissWindowAction { DismissWindowAction(window: window) }
    /// Opens the app's settings.
    public var openSettings: OpenSettingsAction { OpenSettingsAction(window: window) }
    /// True: each tab is a window.
    public var supportsMultipleWindows: Bool { true }
}
