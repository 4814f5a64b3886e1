extension Publisher {
    /// Drops the first values.
    public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
        stepping { emitter in
            var left = count
            return { if left > 0 { left -= 1 } else { emitter.send($0) } }
        }
    }

    /// Drops values until one fails a test.
    public func drop(while predicate: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        stepping { emitter in
            var isDropping = true
            return {
                isDropping = isDropping && predicate($0)
                if !isDropping { emitter.send($0) }
            }
        }
    }

    /// Finishes after a number of values.
    public func prefix(_ maxLength: Int) -> AnyPublisher<Output, Failure> {
        stepping { emitter in
            var left = maxLength
            if left <= 0 { emitter.finish() }
            return {
                left -= 1
                if left >= 0 { emitter.send($0) }
                if left <= 0 { emitter.finish() }
            }
        }
    }

    /// Finishes when a value fails a test.
    public func prefix(while predicate: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        stepping { emitter in { if predicate($0) { emitter.send($0) } else { emitter.finish() } } }
    }

    /// Finishes when another publisher delivers.
    public func prefix(untilOutputFrom publisher: some Publisher) -> AnyPublisher<Output, Failure> {
        stepping { emitter in
            emitter.observe(publisher, value: { _ in emitter.finish() }, end: { _ in })
            return emitter.send
        }
    }

    /// Delivers the first value and finishes.
    public func first() -> AnyPublisher<Output, Failure> { prefix(1) }

    /// Delivers the first value that passes a test, and finishes.
    public func first(where predicate: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        filter(predicate).first()
    }

    /// Delivers only the last value.
    public func last() -> AnyPublisher<Output, Failure> { reduce(Output?.none) { .some($1) }.compactMap { $0 } }

    /// Delivers only the completion.
    public func ignoreOutput() -> AnyPublisher<Never, Failure> { stepping { _ in { _ in } } }

    /// Delivers a total at the end.
    public func reduce<T>(
        _ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T
    ) -> AnyPublisher<T, Failure> {
        gathering(initialResult) { $0 = nextPartialResult($0, $1) }
    }

    /// Delivers all the values together at the end.
    public func collect() -> AnyPublisher<[Output], Failure> { gathering([]) { $0.append($1) } }

    /// Delivers the values in batches.
    public func collect(_ count: Int) -> AnyPublisher<[Output], Failure> {
        AnyPublisher { emitter in
            var batch: [Output] = []
            emitter.observe(self) { value in
                batch.append(value)
                guard batch.count >= count else { return }
                let full = batch
                batch = []
                emitter.send(full)
            } end: {
                if case .finished = $0, !batch.isEmpty { emitter.send(batch) }
                emitter.finish($0)
            }
        }
    }

    /// Delivers the number of values at the end.
    public func count() -> AnyPublisher<Int, Failure> { reduce(0) { count, _ in count + 1 } }

    /// Delivers whether any value passes a test.
    public func contains(where predicate: @escaping (Output) -> Bool) -> AnyPublisher<Bool, Failure> {
        first(where: predicate).count().map { $0 > 0 }
    }

    /// Delivers whether every value passes a test.
    public func allSatisfy(_ predicate: @escaping (Output) -> Bool) -> AnyPublisher<Bool, Failure> {
        contains { !predicate($0) }.map { !$0 }
    }

    /// Delivers a value if the publisher finishes without one.
    public func replaceEmpty(with output: Output) -> AnyPublisher<Output, Failure> {
        AnyPublisher { emitter in
            var isEmpty = true
            emitter.observe(self) {
                isEmpty = false
                emitter.send($0)
            } end: {
                if case .finished = $0, isEmpty { emitter.send(output) }
                emitter.finish($0)
            }
        }
    }

    private func gathering<T>(_ initial: T, _ add: @escaping (inout T, Output) -> Void) -> AnyPublisher<T, Failure> {
        AnyPublisher { emitter in
            var total = initial
            emitter.observe(self) {
                add(&total, $0)
            } end: {
                if case .finished = $0 { emitter.send(total) }
                emitter.finish($0)
            }
        }
    }
}
