import Observation

/// Finds out whether the current read happens inside `withObservationTracking`, which no API tells.
///
/// A tracked access puts its key path into a set, and so hashes it; an untracked one does not. The probe's key
/// path notices being hashed. A context that is never observed so never makes a registrar for any model.
package final class TrackingProbe {
    private final class Tripwire: Hashable, @unchecked Sendable {
        // Set only from false to true, by a thread that is reading one of the context's models.
        @exclusivity(unchecked) var isTripped = false

        static func == (lhs: Tripwire, rhs: Tripwire) -> Bool { lhs === rhs }
        func hash(into hasher: inout Hasher) { isTripped = true }
    }

    private struct Subject: Observable {
        subscript(_: Tripwire) -> Void { () }
    }

    private let tripwire = Tripwire()
    private let registrar = ObservationRegistrar()
    private let keyPath: KeyPath<Subject, Void>

    package init() { keyPath = \Subject[tripwire] }

    /// Whether this read, or any before it, was tracked.
    package func hasSeenTracking() -> Bool {
        if !tripwire.isTripped { registrar.access(Subject(), keyPath: keyPath) }
        return tripwire.isTripped
    }
}
