import Foundation

/// Runs last actions, such as an autosave, on SIGINT, SIGTERM and normal exit.
///
/// A signal that the program handles or ignores itself is left alone.
package enum Termination {
    /// How long the main queue gets to finish the events it has received, before the actions run without it.
    private static let mainQueuePatience: DispatchTimeInterval = .seconds(2)
    private static let actions = Guarded<[@Sendable () -> Void]>([])

    /// Adds an action. It may run on any thread, and more than once.
    package static func beforeExit(_ action: @escaping @Sendable () -> Void) {
        let isFirst = actions.withValue {
            $0.append(action)
            return $0.count == 1
        }
        if isFirst { install() }
    }

    private static func runActions() {
        for action in actions.current { action() }
    }

    private static func install() {
        atexit { Termination.runActions() }
        guard signalPipe.write >= 0 else { return }
        Thread.detachNewThread { awaitSignal() }
        for number in [SIGINT, SIGTERM] {
            var action = sigaction()
            guard sigaction(number, nil, &action) == 0, action.__sigaction_handler.sa_handler == nil else { continue }
            // A handler may do next to nothing, so it only wakes the waiting thread. A second signal kills.
            action.sa_flags = SA_RESTART | Int32(truncatingIfNeeded: SA_RESETHAND)
            action.__sigaction_handler.sa_handler = { number in
                var number = number
                _ = write(signalPipe.write, &number, MemoryLayout<Int32>.size)
            }
            sigaction(number, &action, nil)
        }
    }

    private static func awaitSignal() {
        var received: Int32 = 0
        while read(signalPipe.read, &received, MemoryLayout<Int32>.size) < 0 {
            guard errno == EINTR else { return }
        }
        let finish: @Sendable () -> Void = { [received] in
            runActions()
            fflush(nil)
            kill(getpid(), received)
        }
        DispatchQueue.main.async(execute: finish)
        DispatchQueue.global().asyncAfter(deadline: .now() + mainQueuePatience, execute: finish)
    }
}

private let signalPipe: (read: Int32, write: Int32) = {
    var ends: [Int32] = [-1, -1]
    _ = socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends)
    return (ends[0], ends[1])
}()
