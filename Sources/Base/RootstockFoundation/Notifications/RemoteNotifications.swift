import RootstockSupport

/// Joins whoever receives pushes with whoever wants them, which do not know one another.
package enum RemoteNotifications {
    package typealias Receiver = @Sendable (_ json: Data) -> Void

    private static let state = Guarded<(receivers: [Receiver], sources: [@Sendable () -> Void])>(([], []))

    package static func receive(with receiver: @escaping Receiver) {
        let waiting = state.withValue { state in
            state.receivers.append(receiver)
            defer { state.sources = [] }
            return state.sources
        }
        for start in waiting { start() }
    }

    /// Starts a source of pushes once there is a receiver.
    package static func whenWanted(_ start: @escaping @Sendable () -> Void) {
        let isWanted = state.withValue { state in
            if state.receivers.isEmpty { state.sources.append(start) }
            return !state.receivers.isEmpty
        }
        if isWanted { start() }
    }

    package static func deliver(_ json: Data) { for receiver in state.withValue({ $0.receivers }) { receiver(json) } }
}
