import RootstockSupport

extension Publisher {
    /// An operator that handles each value and passes the completion on. `makeStep` runs once for each subscriber.
    func stepping<T>(
        _ makeStep: @escaping (Emitter<T, Failure>) -> (Output) -> Void
    ) -> AnyPublisher<T, Failure> {
        AnyPublisher { $0.observe(self, value: makeStep($0), end: $0.finish) }
    }

    /// Transforms each value.
    public func map<T>(_ transform: @escaping (Output) -> T) -> AnyPublisher<T, Failure> {
        stepping { emitter in { emitter.send(transform($0)) } }
    }

    /// Transforms each value, and drops the nils.
    public func compactMap<T>(_ transform: @escaping (Output) -> T?) -> AnyPublisher<T, Failure> {
        stepping { emitter in { transform($0).map(emitter.send) } }
    }

    /// Keeps the values that pass a test.
    public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        stepping { emitter in { if isIncluded($0) { emitter.send($0) } } }
    }

    /// Delivers a running total.
    public func scan<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T) -> AnyPublisher<T, Failure>
    {
        stepping { emitter in
            var total = initialResult
            return {
                total = nextPartialResult(total, $0)
                emitter.send(total)
            }
        }
    }

    /// Replaces each nil with a value.
    public func replaceNil<T>(with output: T) -> AnyPublisher<T, Failure> where Output == T? { map { $0 ?? output } }

    /// Drops each value that is like the one before.
    public func removeDuplicates(by predicate: @escaping (Output, Output) -> Bool) -> AnyPublisher<Output, Failure> {
        stepping { emitter in
            var previous: Output?
            return { value in
                if let previous, predicate(previous, value) { return }
                previous = value
                emitter.send(value)
            }
        }
    }

    /// Drops each value that equals the one before.
    public func removeDuplicates() -> AnyPublisher<Output, Failure> where Output: Equatable { removeDuplicates(by: ==) }

    /// Calls closures as things happen.
    public func handleEvents(
        receiveSubscription: ((any Subscription) -> Void)? = nil, receiveOutput: ((Output) -> Void)? = nil,
        receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil, receiveCancel: (() -> Void)? = nil
    ) -> AnyPublisher<Output, Failure> {
        AnyPublisher { emitter in
            let onCancel = Guarded(receiveCancel)
            emitter.hold(AnyCancellable { onCancel.current?() })
            receiveSubscription?(emitter)
            emitter.observe(self) {
                receiveOutput?($0)
                emitter.send($0)
            } end: {
                onCancel.withValue { $0 = nil }
                receiveCompletion?($0)
                emitter.finish($0)
            }
        }
    }

    /// Prints each event.
    public func print(_ prefix: String = "") -> AnyPublisher<Output, Failure> {
        let log = { (event: String) in Swift.print(prefix.isEmpty ? event : "\(prefix): \(event)") }
        return handleEvents(
            receiveOutput: { log("receive value: (\($0))") }, receiveCompletion: { log("receive \($0)") },
            receiveCancel: { log("receive cancel") })
    }
}
