/// A key.
public struct KeyEquivalent: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
    /// The character that the key types, or AppKit's for a function key.
    public var character: Character

    /// Names a key by its character.
    public init(_ character: Character) { self.character = character }

    /// Names a key by its character.
    public init(extendedGraphemeClusterLiteral character: Character) { self.character = character }

    /// The up arrow.
    public static let upArrow: Self = "\u{F700}"
    /// The down arrow.
    public static let downArrow: Self = "\u{F701}"
    /// The left arrow.
    public static let leftArrow: Self = "\u{F702}"
    /// The right arrow.
    public static let rightArrow: Self = "\u{F703}"
    /// Escape.
    public static let escape: Self = "\u{1B}"
    /// Backspace.
    public static let delete: Self = "\u{8}"
    /// Delete.
    public static let deleteForward: Self = "\u{F728}"
    /// Home.
    public static let home: Self = "\u{F729}"
    /// End.
    public static let end: Self = "\u{F72B}"
    /// Page Up.
    public static let pageUp: Self = "\u{F72C}"
    /// Page Down.
    public static let pageDown: Self = "\u{F72D}"
    /// Clear.
    public static let clear: Self = "\u{F739}"
    /// Tab.
    public static let tab: Self = "\t"
    /// The space bar.
    public static let space: Self = " "
    /// Return.
    public static let `return`: Self = "\r"
}

/// Keys that are held with another.
public struct EventModifiers: OptionSet, Hashable, Sendable {
    /// The bits of the set.
    public let rawValue: Int

    /// Creates a set from its bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// Caps Lock.
    public static let capsLock = Self(rawValue: 1 << 0)
    /// Shift.
    public static let shift = Self(rawValue: 1 << 1)
    /// Control.
    public static let control = Self(rawValue: 1 << 2)
    /// Option, or Alt.
    public static let option = Self(rawValue: 1 << 3)
    /// Command, or Control on a keyboard without one.
    public static let command = Self(rawValue: 1 << 4)
    /// A key of the numeric pad.
    public static let numericPad = Self(rawValue: 1 << 5)
    /// Every modifier.
    public static let all = Self(rawValue: 63)
}

/// A key with modifiers that activates a control.
public struct KeyboardShortcut: Hashable, Sendable, RenderModifier {
    /// The key.
    public var key: KeyEquivalent
    /// The keys held with it.
    public var modifiers: EventModifiers

    /// Creates a shortcut.
    public init(_ key: KeyEquivalent, modifiers: EventModifiers = .command) {
        self.key = key
        self.modifiers = modifiers
    }

    /// Return.
    public static let defaultAction = Self(.return, modifiers: [])
    /// Escape.
    public static let cancelAction = Self(.escape, modifiers: [])
}

extension View {
    /// Lets keys activate the first button or toggle in this view. Browsers keep a few, such as Ctrl+N, for themselves.
    public func keyboardShortcut(_ key: KeyEquivalent, modifiers: EventModifiers = .command) -> some View {
        marked(KeyboardShortcut(key, modifiers: modifiers))
    }

    /// Lets keys activate the first button or toggle in this view.
    public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View {
        marked(if: shortcut)
    }
}
