extension Publisher {
    /// Transforms each value, and fails if that throws.
    public func tryMap<T>(_ transform: @escaping (Output) throws -> T) -> AnyPublisher<T, any Error> {
        tryCompactMap { .some(try transform($0)) }
    }

    /// Transforms each value, drops the nils, and fails if that throws.
    public func tryCompactMap<T>(_ transform: @escaping (Output) throws -> T?) -> AnyPublisher<T, any Error> {
        mapError { $0 as any Error }.stepping { emitter in
            { value in
                do { try transform(value).map(emitter.send) } catch { emitter.finish(.failure(error)) }
            }
        }
    }

    /// Keeps the values that pass a test, and fails if that throws.
    public func tryFilter(_ isIncluded: @escaping (Output) throws -> Bool) -> AnyPublisher<Output, any Error> {
        tryCompactMap { try isIncluded($0) ? .some($0) : .none }
    }

    /// Transforms the error.
    public func mapError<E>(_ transform: @escaping (Failure) -> E) -> AnyPublisher<Output, E> {
        AnyPublisher { emitter in emitter.observe(self, value: emitter.send) { emitter.finish($0.mapError(transform)) }
        }
    }

    /// Gives a publisher that cannot fail an error type.
    public func setFailureType<E>(to failureType: E.Type) -> AnyPublisher<Output, E> where Failure == Never {
        AnyPublisher { emitter in emitter.observe(self, value: emitter.send) { _ in emitter.finish() } }
    }

    /// Carries on with another publisher after a failure.
    public func `catch`<P: Publisher>(_ handler: @escaping (Failure) -> P) -> AnyPublisher<Output, P.Failure>
    where P.Output == Output {
        AnyPublisher { emitter in
            emitter.observe(self, value: emitter.send) {
                if case .failure(let error) = $0 { emitter.forward(handler(error)) } else { emitter.finish() }
            }
        }
    }

    /// Delivers a value and finishes, instead of failing.
    public func replaceError(with output: Output) -> AnyPublisher<Output, Never> { self.catch { _ in Just(output) } }

    /// Subscribes again after a failure, up to a number of times.
    public func retry(_ retries: Int) -> AnyPublisher<Output, Failure> {
        retries > 0 ? self.catch { _ in retry(retries - 1) } : AnyPublisher(self)
    }

    /// Decodes each value.
    public func decode<Item: Decodable, Coder: TopLevelDecoder>(
        type: Item.Type, decoder: Coder
    ) -> AnyPublisher<Item, any Error> where Output == Coder.Input {
        tryMap { try decoder.decode(Item.self, from: $0) }
    }

    /// Encodes each value.
    public func encode<Coder: TopLevelEncoder>(encoder: Coder) -> AnyPublisher<Coder.Output, any Error>
    where Output: Encodable {
        tryMap { try encoder.encode($0) }
    }
}

/// Something that decodes whole values.
public protocol TopLevelDecoder {
    /// What it decodes from.
    associatedtype Input
    /// Decodes a value.
    func decode<T: Decodable>(_ type: T.Type, from: Input) throws -> T
}

/// Something that encodes whole values.
public protocol TopLevelEncoder {
    /// What it encodes to.
    associatedtype Output
    /// Encodes a value.
    func encode<T: Encodable>(_ value: T) throws -> Output
}

extension JSONDecoder: TopLevelDecoder {}
extension PropertyListDecoder: TopLevelDecoder {}
extension JSONEncoder: TopLevelEncoder {}
extension PropertyListEncoder: TopLevelEncoder {}
