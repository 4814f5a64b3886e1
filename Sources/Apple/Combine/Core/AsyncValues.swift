/// Hands a value to another thread. Combine leaves the safety of that to its callers.
struct Handover<Value>: @unchecked Sendable {
    let value: Value
}

/// A publisher's values as an asynchronous sequence that can throw.
public struct AsyncThrowingPublisher<P: Publisher>: AsyncSequence {
    private let publisher: P

    /// Wraps a publisher.
    public init(_ publisher: P) { self.publisher = publisher }

    /// Subscribes, for as long as the iterator is kept.
    public func makeAsyncIterator() -> Iterator {
        let (stream, continuation) = AsyncThrowingStream.makeStream(of: Handover<P.Output>.self)
        let subscription = publisher.sink { completion in
            if case .failure(let error) = completion { continuation.finish(throwing: error) }
            continuation.finish()
        } receiveValue: {
            continuation.yield(Handover(value: $0))
        }
        return Iterator(subscription: subscription, values: stream.makeAsyncIterator())
    }

    /// Waits for values one at a time.
    public struct Iterator: AsyncIteratorProtocol {
        fileprivate let subscription: AnyCancellable
        fileprivate var values: AsyncThrowingStream<Handover<P.Output>, any Error>.Iterator

        /// The next value, or nil at the end.
        public mutating func next(isolation actor: isolated (any Actor)?) async throws -> P.Output? {
            try await values.next(isolation: actor)?.value
        }
    }
}

/// A publisher's values as an asynchronous sequence.
public struct AsyncPublisher<P: Publisher>: AsyncSequence where P.Failure == Never {
    private let base: AsyncThrowingPublisher<P>

    /// Wraps a publisher.
    public init(_ publisher: P) { base = AsyncThrowingPublisher(publisher) }

    /// Subscribes, for as long as the iterator is kept.
    public func makeAsyncIterator() -> Iterator { Iterator(base: base.makeAsyncIterator()) }

    /// Waits for values one at a time.
    public struct Iterator: AsyncIteratorProtocol {
        fileprivate var base: AsyncThrowingPublisher<P>.Iterator

        /// The next value, or nil at the end.
        public mutating func next(isolation actor: isolated (any Actor)?) async -> P.Output? {
            try? await base.next(isolation: actor)
        }
    }
}

extension Publisher {
    /// The values, for `for try await`.
    public var values: AsyncThrowingPublisher<Self> { AsyncThrowingPublisher(self) }
}

extension Publisher where Failure == Never {
    /// The values, for `for await`.
    public var values: AsyncPublisher<Self> { AsyncPublisher(self) }
}
