/// Light or dark appearance.
public enum ColorScheme: Hashable, CaseIterable, Sendable {
    case light, dark
}

/// The contrast that the person asked for.
public enum ColorSchemeContrast: Hashable, CaseIterable, Sendable {
    case standard, increased
}

/// How much room a window has along one axis.
public enum UserInterfaceSizeClass: Hashable, Sendable {
    case compact, regular
}

/// Whether a window is in use.
public enum ScenePhase: Hashable, Comparable, Sendable {
    case background, inactive, active
}

extension EnvironmentValues {
    /// The appearance of the window.
    @Entry public var colorScheme: ColorScheme = .light
    /// The contrast that the person asked for.
    @Entry public var colorSchemeContrast: ColorSchemeContrast = .standard
    /// Compact in a window under 700 pixels wide, and in a sheet.
    @Entry public var horizontalSizeClass: UserInterfaceSizeClass? = .regular
    /// Compact in a window under 480 pixels high.
    @Entry public var verticalSizeClass: UserInterfaceSizeClass? = .regular
    /// Active while the tab has the focus, inactive while it only shows, and in the background otherwise.
    @Entry public var scenePhase: ScenePhase = .active
    /// The number of device pixels in a point.
    @Entry public var displayScale: CGFloat = 1
    /// Whether the person asked for less motion.
    @Entry public var accessibilityReduceMotion: Bool = false
    /// Whether the person asked for less transparency.
    @Entry public var accessibilityReduceTransparency: Bool = false
    /// The undo manager that Ctrl+Z and Ctrl+Shift+Z drive, outside text fields.
    @Entry public var undoManager: UndoManager? = nil

    /// The length of a device pixel, in points.
    public var pixelLength: CGFloat { 1 / displayScale }
}

/// Draws a view in one appearance, whatever the window's.
package struct ForcedScheme: RenderModifier {
    package let scheme: ColorScheme
}

extension View {
    /// Sets the appearance of the whole window while this view is on screen. Nil follows the system.
    public func preferredColorScheme(_ colorScheme: ColorScheme?) -> some View {
        attaching { WindowContribution(value: colorScheme, list: \.preferredSchemes) }
    }

    /// Sets the appearance of this view alone.
    public func colorScheme(_ colorScheme: ColorScheme) -> some View {
        environment(\.colorScheme, colorScheme)
    }
}

package struct ForcedDirection: RenderModifier {
    package let direction: LayoutDirection
}
