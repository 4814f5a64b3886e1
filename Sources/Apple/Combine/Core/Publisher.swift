/// Something that delivers values over time, and then finishes or fails.
public protocol Publisher<Output, Failure> {
    /// The type of the values.
    associatedtype Output
    /// The type of the error, or `Never`.
    associatedtype Failure: Error
    /// Starts delivering to a subscriber.
    func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure
}

extension Publisher {
    /// Starts delivering to a subscriber.
    public func subscribe<S: Subscriber>(_ subscriber: S) where S.Input == Output, S.Failure == Failure {
        receive(subscriber: subscriber)
    }

    /// Hides the publisher's type.
    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(self) }
}

/// The publishers that operators make.
public enum Publishers {}

/// A publisher of any kind.
public struct AnyPublisher<Output, Failure: Error>: Publisher {
    private let start: (Emitter<Output, Failure>) -> Void

    /// Wraps a publisher.
    public init<P: Publisher>(_ publisher: P) where P.Output == Output, P.Failure == Failure {
        self = publisher as? Self ?? Self(start: { $0.forward(publisher) })
    }

    /// Creates a publisher that runs `start` for each subscriber.
    init(start: @escaping (Emitter<Output, Failure>) -> Void) { self.start = start }

    /// Starts delivering to a subscriber.
    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        Emitter.attach(subscriber, start: start)
    }
}
