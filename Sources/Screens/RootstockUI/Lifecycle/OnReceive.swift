extension View {
    /// Runs an action, on the main thread, with each value that a publisher sends.
    public func onReceive<P: Publisher>(_ publisher: P, perform action: @escaping (P.Output) -> Void) -> some View
    where P.Failure == Never {
        effect(Receiving(publisher: publisher, action: action))
    }
}

private struct Receiving<Source: Publisher>: Effect where Source.Failure == Never {
    @MainActor
    final class Receiver {
        var action: ((Source.Output) -> Void)?
        var publisher: Source?
        var subscription: AnyCancellable?
        var isSubscribing = false
        private var last: Source.Output?

        func receive(_ value: Source.Output) {
            if isSubscribing, let last, isEqual(last, value) { return }
            last = value
            action?(value)
        }
    }

    let publisher: Source
    let action: (Source.Output) -> Void

    func run(after previous: Receiver?) -> Receiver {
        let receiver = previous ?? Receiver()
        receiver.action = action
        if let old = receiver.publisher, ViewType.of(Source.self).isSame(old, asValue: publisher) { return receiver }
        receiver.publisher = publisher
        // A body makes a new publisher each time. If that repeated its current value, the action could loop for ever.
        receiver.isSubscribing = true
        receiver.subscription = publisher.sink { @Sendable [weak receiver] value in
            nonisolated(unsafe) let value = value
            if DispatchQueue.isOnMain {
                MainActor.assumeIsolated { receiver?.receive(value) }
            } else {
                DispatchQueue.main.async { receiver?.receive(value) }
            }
        }
        receiver.isSubscribing = false
        return receiver
    }

    func end(_ receiver: Receiver) { (receiver.subscription, receiver.action) = (nil, nil) }
}

@MainActor
private func isEqual<Value>(_ left: Value, _ right: Value) -> Bool {
    func equals<Known: Equatable>(_ known: Known) -> Bool { known == right as? Known }
    return (left as? any Equatable).map { equals($0) } ?? ViewType.of(Value.self).isSame(left, asValue: right)
}
