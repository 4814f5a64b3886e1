import RootstockSupport

extension Subscribers {
    /// A subscriber that takes every value and passes it to a closure.
    public final class Sink<Input, Failure: Error>: Subscriber, Cancellable {
        private struct Handlers {
            let value: (Input) -> Void
            let completion: (Completion<Failure>) -> Void
            var subscription: (any Subscription)?
        }

        private let handlers: Guarded<Handlers?>

        /// Creates a sink.
        public init(
            receiveCompletion: @escaping (Completion<Failure>) -> Void, receiveValue: @escaping (Input) -> Void
        ) {
            handlers = Guarded(Handlers(value: receiveValue, completion: receiveCompletion))
        }

        /// Asks for every value.
        public func receive(subscription: any Subscription) {
            let isWanted = handlers.withValue { handlers in
                handlers?.subscription = subscription
                return handlers != nil
            }
            if isWanted { subscription.request(.unlimited) } else { subscription.cancel() }
        }

        /// Passes on a value.
        public func receive(_ input: Input) -> Demand {
            handlers.withValue { $0?.value }?(input)
            return .none
        }

        /// Passes on the completion, and releases the closures.
        public func receive(completion: Completion<Failure>) {
            handlers.withValue { $0.take() }?.completion(completion)
        }

        /// Ends the subscription, and releases the closures.
        public func cancel() { handlers.withValue { $0.take() }?.subscription?.cancel() }
    }
}

extension Publisher {
    /// Calls closures with the values and the completion, for as long as the result is kept.
    public func sink(
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void,
        receiveValue: @escaping (Output) -> Void
    ) -> AnyCancellable {
        let sink = Subscribers.Sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
        subscribe(sink)
        return AnyCancellable(sink)
    }

    /// Passes everything to a subject, for as long as the result is kept.
    public func subscribe(_ subject: some Subject<Output, Failure>) -> AnyCancellable {
        sink(receiveCompletion: subject.send(completion:), receiveValue: subject.send)
    }
}

extension Publisher where Failure == Never {
    /// Calls a closure with each value, for as long as the result is kept.
    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
    }

    /// Stores each value in a property, for as long as the result is kept.
    public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
        sink { object[keyPath: keyPath] = $0 }
    }
}
