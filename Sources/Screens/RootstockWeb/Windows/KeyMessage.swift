import RootstockUI

/// A keyboard event, as the script sends it.
struct KeyMessage: Decodable, Sendable {
    let name: String
    let isUp, isRepeat, hasShift, hasCommand, hasOption: Bool

    /// Nil for a key that SwiftUI has no name for, such as Shift on its own.
    var press: KeyPress? {
        let typed = name.count == 1 ? name.first.map { KeyEquivalent($0) } : nil
        guard let key = typed ?? KeyEquivalent.names.first(where: { $0.value == name })?.key else { return nil }
        let held: [EventModifiers] = [hasShift ? .shift : [], hasCommand ? .command : [], hasOption ? .option : []]
        return KeyPress(phase: isUp ? .up : isRepeat ? .repeat : .down, key: key, modifiers: EventModifiers(held))
    }
}

extension KeyEquivalent {
    /// What browsers call the keys that type nothing visible.
    static let names: [KeyEquivalent: String] = [
        .upArrow: "ArrowUp", .downArrow: "ArrowDown", .leftArrow: "ArrowLeft", .rightArrow: "ArrowRight",
        .escape: "Escape", .delete: "Backspace", .deleteForward: "Delete", .home: "Home", .end: "End",
        .pageUp: "PageUp", .pageDown: "PageDown", .clear: "Clear", .tab: "Tab", .space: "Space", .return: "Enter",
    ]
}
