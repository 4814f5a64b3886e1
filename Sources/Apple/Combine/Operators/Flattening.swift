extension Publisher {
    /// Makes a publisher of each value, and delivers the values of them all, with a limit on how many run at once.
    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    ) -> AnyPublisher<P.Output, Failure> where P.Failure == Failure {
        AnyPublisher { emitter in
            var (waiting, running, isOuterDone) = (ArraySlice<Output>(), 0, false)
            func advance() {
                while running < maxPublishers.max ?? .max, let next = waiting.popFirst() {
                    running += 1
                    emitter.observe(transform(next), value: emitter.send) { completion in
                        if case .failure = completion { return emitter.finish(completion) }
                        running -= 1
                        advance()
                    }
                }
                if isOuterDone, running == 0 { emitter.finish() }
            }
            emitter.observe(self) {
                waiting.append($0)
                advance()
            } end: { completion in
                if case .failure = completion { return emitter.finish(completion) }
                isOuterDone = true
                advance()
            }
        }
    }

    /// Makes a publisher, which may fail, of each value, and delivers the values of them all.
    @_disfavoredOverload
    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    ) -> AnyPublisher<P.Output, P.Failure> where Failure == Never {
        setFailureType(to: P.Failure.self).flatMap(maxPublishers: maxPublishers, transform)
    }

    /// Delivers the values of whichever publisher came last.
    public func switchToLatest() -> AnyPublisher<Output.Output, Failure>
    where Output: Publisher, Output.Failure == Failure {
        AnyPublisher { emitter in
            var (stop, isInnerDone, isOuterDone) = ({}, true, false)
            emitter.observe(self) { inner in
                stop()
                isInnerDone = false
                stop = emitter.observe(inner, value: emitter.send) { completion in
                    isInnerDone = true
                    if case .finished = completion, !isOuterDone { return }
                    emitter.finish(completion)
                }
            } end: { completion in
                isOuterDone = true
                if case .finished = completion, !isInnerDone { return }
                emitter.finish(completion)
            }
        }
    }

    /// Carries on with another publisher after this one finishes.
    public func append(_ publisher: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
        AnyPublisher { emitter in
            emitter.observe(self, value: emitter.send) {
                if case .finished = $0 { emitter.forward(publisher) } else { emitter.finish($0) }
            }
        }
    }

    /// Delivers more values after this publisher finishes.
    public func append(_ elements: Output...) -> AnyPublisher<Output, Failure> {
        append(elements.publisher.setFailureType(to: Failure.self))
    }

    /// Delivers another publisher's values first.
    public func prepend(_ publisher: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
        publisher.append(self)
    }

    /// Delivers some values first.
    public func prepend(_ elements: Output...) -> AnyPublisher<Output, Failure> {
        elements.publisher.setFailureType(to: Failure.self).append(self)
    }
}
