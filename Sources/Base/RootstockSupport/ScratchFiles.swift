import Foundation

/// Files and folders that are removed when this is released, or else when the program ends or is interrupted.
package final class ScratchFiles {
    private static let pending: Guarded<[ObjectIdentifier: [String]]> = {
        Termination.beforeExit { for paths in ScratchFiles.pending.withValue({ $0.values }) { remove(paths) } }
        return Guarded([:])
    }()

    package init(_ paths: [String]) { Self.pending.withValue { $0[ObjectIdentifier(self)] = paths } }

    deinit { remove() }

    /// Removes them now.
    package func remove() {
        let identity = ObjectIdentifier(self)
        Self.remove(Self.pending.withValue { $0.removeValue(forKey: identity) } ?? [])
    }

    private static func remove(_ paths: [String]) {
        for path in paths { try? FileManager.default.removeItem(atPath: path) }
    }
}
