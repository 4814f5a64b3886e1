extension Scene {
    /// Runs an action with the old and the new value when a value changes.
    public func onChange<V: Equatable>(
        of value: V, initial: Bool = false, _ action: @escaping (_ oldValue: V, _ newValue: V) -> Void
    ) -> some Scene {
        ViewScene(SceneView(scene: self).onChange(of: value, initial: initial, action))
    }

    /// Runs an action when a value changes.
    public func onChange<V: Equatable>(of value: V, initial: Bool = false, _ action: @escaping () -> Void) -> some Scene
    { onChange(of: value, initial: initial) { _, _ in action() } }

    /// Runs an action with the new value when a value changes.
    @_disfavoredOverload
    public func onChange<V: Equatable>(of value: V, perform action: @escaping (_ newValue: V) -> Void) -> some Scene {
        onChange(of: value) { _, new in action(new) }
    }

    /// Changes an environment value in every window of the scene.
    public func transformEnvironment<V>(
        _ keyPath: WritableKeyPath<EnvironmentValues, V>, transform: @escaping (inout V) -> Void
    ) -> some Scene {
        decoratingWindows { $0.transformEnvironment(keyPath, transform: transform) }
    }

    /// Has no effect: the person sizes the browser's window.
    public func defaultSize(width: CGFloat, height: CGFloat) -> some Scene { self }

    /// Has no effect: the person sizes the browser's window.
    public func defaultSize(_ size: CGSize) -> some Scene { self }

    /// Has no effect: the person sizes the browser's window.
    public func windowResizability(_ resizability: WindowResizability) -> some Scene { self }

    /// Has no effect: the person places the browser's window.
    public func defaultPosition(_ position: UnitPoint) -> some Scene { self }

    /// Has no effect: the browser draws the window's frame.
    public func windowStyle(_ style: some WindowStyle) -> some Scene { self }

    /// Has no effect: the browser draws the window's frame.
    public func windowToolbarStyle(_ style: WindowToolbarStyle) -> some Scene { self }

    /// Has no effect: the person stacks the browser's windows.
    public func windowLevel(_ level: WindowLevel) -> some Scene { self }

    /// Has no effect: a window opens when a tab asks for it.
    public func defaultLaunchBehavior(_ behavior: SceneLaunchBehavior) -> some Scene { self }

    /// Has no effect: a window opens when a tab asks for it.
    public func handlesExternalEvents(matching conditions: Set<String>) -> some Scene { self }

    /// Has no effect: a window opens by `openWindow`.
    public func keyboardShortcut(_ key: KeyEquivalent, modifiers: EventModifiers = .command) -> some Scene { self }
}

/// What limits the size of a window.
public struct WindowResizability: Sendable {
    package let name: String

    /// The system chooses.
    public static let automatic = Self(name: "automatic")
    /// Its content, both ways.
    public static let contentSize = Self(name: "contentSize")
    /// Its content, from below.
    public static let contentMinSize = Self(name: "contentMinSize")
}

/// The frame of a window.
public protocol WindowStyle {}

/// The standard frame.
public struct DefaultWindowStyle: WindowStyle {
    /// Creates the style.
    public nonisolated init() {}
}

extension WindowStyle where Self == DefaultWindowStyle {
    /// The standard frame.
    public static var automatic: Self { Self() }
}

/// With a title bar.
public struct TitleBarWindowStyle: WindowStyle {
    /// Creates the style.
    public nonisolated init() {}
}

extension WindowStyle where Self == TitleBarWindowStyle {
    /// With a title bar.
    public static var titleBar: Self { Self() }
}

/// Without a title bar.
public struct HiddenTitleBarWindowStyle: WindowStyle {
    /// Creates the style.
    public nonisolated init() {}
}

extension WindowStyle where Self == HiddenTitleBarWindowStyle {
    /// Without a title bar.
    public static var hiddenTitleBar: Self { Self() }
}

/// Without a frame.
public struct PlainWindowStyle: WindowStyle {
    /// Creates the style.
    public nonisolated init() {}
}

extension WindowStyle where Self == PlainWindowStyle {
    /// Without a frame.
    public static var plain: Self { Self() }
}

/// How a Mac window joins its toolbar and its title bar.
public struct WindowToolbarStyle: Sendable {
    package let name: String

    /// The system chooses.
    public static let automatic = Self(name: "automatic")
    /// One above the other.
    public static let expanded = Self(name: "expanded")
    /// In one bar.
    public static let unified = Self(name: "unified")
    /// In one low bar.
    public static let unifiedCompact = Self(name: "unifiedCompact")

    /// In one bar.
    public static func unified(showsTitle: Bool) -> Self { unified }

    /// In one low bar.
    public static func unifiedCompact(showsTitle: Bool) -> Self { unifiedCompact }
}

/// Where a window lies among others.
public struct WindowLevel: Hashable, Sendable {
    package let name: String

    /// The system chooses.
    public static let automatic = Self(name: "automatic")
    /// Behind them.
    public static let desktop = Self(name: "desktop")
    /// In front of them.
    public static let floating = Self(name: "floating")
    /// Among them.
    public static let normal = Self(name: "normal")
}

/// Whether a scene opens at launch.
public struct SceneLaunchBehavior: Sendable {
    package let name: String

    /// The first does.
    public static let automatic = Self(name: "automatic")
    /// It does.
    public static let presented = Self(name: "presented")
    /// It does not.
    public static let suppressed = Self(name: "suppressed")
}
