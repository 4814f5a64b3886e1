import RootstockHTML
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
