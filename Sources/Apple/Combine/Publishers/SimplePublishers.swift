import RootstockSupport

/// Delivers one value and finishes.
public struct Just<Output>: Publisher {
    /// It cannot fail.
    public typealias Failure = Never
    /// The value.
    public let output: Output

    /// Creates the publisher.
    public init(_ output: Output) { self.output = output }

    /// Starts delivering to a subscriber.
    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Never {
        [output].publisher.receive(subscriber: subscriber)
    }
}

extension Just: Equatable where Output: Equatable {}

/// Delivers nothing.
public struct Empty<Output, Failure: Error>: Publisher, Equatable {
    /// Whether it finishes at once, or never.
    public let completeImmediately: Bool

    /// Creates the publisher.
    public init(
        completeImmediately: Bool = true, outputType: Output.Type = Output.self,
        failureType: Failure.Type = Failure.self
    ) {
        self.completeImmediately = completeImmediately
    }

    /// Starts delivering to a subscriber.
    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        Emitter.attach(subscriber) { if completeImmediately { $0.finish() } }
    }
}

/// Fails at once.
public struct Fail<Output, Failure: Error>: Publisher {
    /// The error.
    public let error: Failure

    /// Creates the publisher.
    public init(error: Failure) { self.error = error }

    /// Creates the publisher.
    public init(outputType: Output.Type, failure: Failure) { error = failure }

    /// Starts delivering to a subscriber.
    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        Emitter.attach(subscriber) { $0.finish(.failure(error)) }
    }
}

/// Makes a new publisher for each subscriber.
public struct Deferred<DeferredPublisher: Publisher>: Publisher {
    /// The type of the values.
    public typealias Output = DeferredPublisher.Output
    /// The type of the error.
    public typealias Failure = DeferredPublisher.Failure
    /// Makes the publisher.
    public let createPublisher: () -> DeferredPublisher

    /// Creates the publisher.
    public init(createPublisher: @escaping () -> DeferredPublisher) { self.createPublisher = createPublisher }

    /// Starts delivering to a subscriber.
    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        createPublisher().receive(subscriber: subscriber)
    }
}

/// Starts some work at once, and delivers its one result to every subscriber, early or late.
public final class Future<Output, Failure: Error>: Publisher {
    /// Takes the result. Only the first call counts.
    public typealias Promise = (Result<Output, Failure>) -> Void

    private let result = CurrentValueSubject<Result<Output, Failure>?, Never>(nil)

    /// Runs a closure that calls the promise, now or later.
    public init(_ attemptToFulfill: @escaping (@escaping Promise) -> Void) {
        let isOpen = Guarded<Void?>(())
        attemptToFulfill { [result] in if isOpen.withValue({ $0.take() }) != nil { result.send($0) } }
    }

    /// The result, once there is one.
    public var value: Output {
        get async throws {
            for try await value in values { return value }
            throw CancellationError()
        }
    }

    /// Starts delivering to a subscriber.
    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        result.compactMap { $0 }.first().setFailureType(to: Failure.self).flatMap { $0.publisher }
            .receive(subscriber: subscriber)
    }
}

extension Sequence {
    /// Delivers the elements and finishes.
    public var publisher: AnyPublisher<Element, Never> {
        AnyPublisher { emitter in
            for element in self {
                emitter.send(element)
                guard emitter.isOpen else { return }
            }
            emitter.finish()
        }
    }
}

extension Optional {
    /// Delivers the value, if there is one, and finishes.
    public var publisher: AnyPublisher<Wrapped, Never> { (map { [$0] } ?? []).publisher }
}

extension Result {
    /// Delivers the value and finishes, or fails.
    public var publisher: AnyPublisher<Success, Failure> {
        switch self {
        case .success(let value): Just(value).setFailureType(to: Failure.self)
        case .failure(let error): AnyPublisher(Fail(error: error))
        }
    }
}
