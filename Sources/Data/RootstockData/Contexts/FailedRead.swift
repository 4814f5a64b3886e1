import RootstockSupport

/// The last value that a context could not read on behalf of something that cannot throw.
final class FailedRead {
    private var lastError: (any Error)?
    /// Each is told once, or a screen that shows the error would go on being drawn anew.
    private var told: Set<String> = []
    private lazy var registrar = ObservationRegistrar()

    var error: (any Error)? {
        registrar.access()
        return lastError
    }

    var hasFailed: Bool { lastError != nil }

    func report(_ error: any Error) {
        guard told.insert("\(error)").inserted else { return }
        // A whole column may be unreadable.
        if told.count <= 10 { warn("\(error)") }
        lastError = error
        registrar.announce()
    }
}
