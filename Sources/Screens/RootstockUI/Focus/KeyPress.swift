/// A key that was pressed.
public struct KeyPress: Sendable {
    /// Whether an action dealt with a key.
    public enum Result: Hashable, Sendable {
        case handled, ignored
    }

    /// The moments of a key press.
    public struct Phases: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: Int

        /// Creates a set from its bits.
        public init(rawValue: Int) { self.rawValue = rawValue }

        /// The key goes down.
        public static let down = Self(rawValue: 1 << 0)
        /// It is held.
        public static let `repeat` = Self(rawValue: 1 << 1)
        /// It comes up.
        public static let up = Self(rawValue: 1 << 2)
        /// Every moment.
        public static let all: Self = [.down, .repeat, .up]
    }

    /// The moment.
    public let phase: Phases
    /// The key.
    public let key: KeyEquivalent
    /// The keys held with it.
    public let modifiers: EventModifiers
    /// What the key types.
    public var characters: String { String(key.character) }

    package init(phase: Phases, key: KeyEquivalent, modifiers: EventModifiers) {
        (self.phase, self.key, self.modifiers) = (phase, key, modifiers)
    }
}

extension View {
    /// Runs an action for each key pressed while the focus is in this view. The key still has its usual effect.
    public func onKeyPress(phases: KeyPress.Phases = [.down, .repeat], action: @escaping (KeyPress) -> KeyPress.Result)
        -> some View
    {
        KeyWatcher(content: self) { phases.contains($0.phase) ? action($0) : .ignored }
    }

    /// Runs an action when a key is pressed.
    public func onKeyPress(_ key: KeyEquivalent, action: @escaping () -> KeyPress.Result) -> some View {
        onKeyPress(keys: [key]) { _ in action() }
    }

    /// Runs an action at some moments of a key's press.
    public func onKeyPress(
        _ key: KeyEquivalent, phases: KeyPress.Phases, action: @escaping (KeyPress) -> KeyPress.Result
    ) -> some View { onKeyPress(keys: [key], phases: phases, action: action) }

    /// Runs an action when one of some keys is pressed.
    public func onKeyPress(
        keys: Set<KeyEquivalent>, phases: KeyPress.Phases = [.down, .repeat],
        action: @escaping (KeyPress) -> KeyPress.Result
    ) -> some View {
        onKeyPress(phases: phases) { keys.contains($0.key) ? action($0) : .ignored }
    }

    /// Runs an action when one of some characters is typed.
    public func onKeyPress(
        characters: CharacterSet, phases: KeyPress.Phases = [.down, .repeat],
        action: @escaping (KeyPress) -> KeyPress.Result
    ) -> some View {
        onKeyPress(phases: phases) {
            $0.characters.unicodeScalars.allSatisfy(characters.contains) ? action($0) : .ignored
        }
    }
}

private struct KeyWatcher<Content: View>: View {
    @Environment(\.keyHandler) private var outer
    let content: Content
    let action: (KeyPress) -> KeyPress.Result

    var body: some View {
        let handler = { [outer] (press: KeyPress) in if action(press) == .ignored { outer?(press) } }
        content.environment(\.keyHandler, handler).accessory(KeyPressElement(handler: handler))
    }
}

extension EnvironmentValues {
    @Entry fileprivate var keyHandler: ((KeyPress) -> Void)? = nil
}

/// The innermost one gets a key, and passes on what it ignores.
package struct KeyPressElement: Element {
    let handler: (KeyPress) -> Void

    package func handle(_ event: Event, node: RenderNode) {
        if case .key(let press) = event { handler(press) }
    }
}
