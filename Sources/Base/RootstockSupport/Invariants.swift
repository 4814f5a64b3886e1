import Foundation

/// Checks of the engine's own bookkeeping, which stop a test at the step that broke it rather than at a later symptom.
///
/// They look at all that a context has loaded or a store syncs, so only a program with `ROOTSTOCK_CHECK_INVARIANTS=1` in
/// its environment makes them.
package enum Invariants {
    package static let areChecked = ProcessInfo.processInfo.environment["ROOTSTOCK_CHECK_INVARIANTS"] == "1"
    /// More models or records than this are passed over, since a check at every step would make large tests quadratic.
    package static let sizeLimit = 2_000
    /// Set by a test that damages a file on purpose, since the rules presume a sound store.
    @TaskLocal package static var areSuspended = false

    /// Stops the program if any is broken.
    package static func check(_ broken: @autoclosure () throws -> [String]) rethrows {
        guard areChecked, !areSuspended, case let broken = try broken(), !broken.isEmpty else { return }
        fatalError("Rootstock has broken its own rules, which is a bug: \(broken.joined(separator: "; ")).")
    }
}
