import RootstockSupport

/// A publisher that delivers whatever it is sent.
public protocol Subject<Output, Failure>: AnyObject, Publisher {
    /// Delivers a value to every subscriber.
    func send(_ value: Output)
    /// Ends every subscription.
    func send(completion: Subscribers.Completion<Failure>)
}

extension Subject where Output == Void {
    /// Tells every subscriber that something happened.
    public func send() { send(()) }
}

/// A subject that keeps no value.
public final class PassthroughSubject<Output, Failure: Error>: Subject {
    private let state = Guarded<(emitters: [Emitter<Output, Failure>], end: Subscribers.Completion<Failure>?)>(
        ([], nil))

    /// Creates a subject.
    public init() {}

    /// Delivers a value to every subscriber.
    public func send(_ value: Output) {
        for emitter in state.withValue({ $0.emitters }) { emitter.send(value) }
    }

    /// Ends every subscription, and any made later.
    public func send(completion: Subscribers.Completion<Failure>) {
        let emitters = state.withValue { state in
            state.end = state.end ?? completion
            return state.emitters
        }
        for emitter in emitters { emitter.finish(completion) }
    }

    /// Starts delivering to a subscriber.
    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        Emitter.attach(subscriber, start: add)
    }

    func add(_ emitter: Emitter<Output, Failure>) {
        let end = state.withValue { state in
            if state.end == nil { state.emitters.append(emitter) }
            return state.end
        }
        if let end { return emitter.finish(end) }
        let id = ObjectIdentifier(emitter)
        emitter.hold(AnyCancellable { self.state.withValue { $0.emitters.removeAll { ObjectIdentifier($0) == id } } })
    }
}

/// A subject that keeps its latest value, and delivers it first to each new subscriber.
public final class CurrentValueSubject<Output, Failure: Error>: Subject {
    private let latest: Guarded<Output>
    private let changes = PassthroughSubject<Output, Failure>()

    /// Creates a subject with its first value.
    public init(_ value: Output) { latest = Guarded(value) }

    /// The latest value. Setting it delivers it.
    public var value: Output {
        get { latest.current }
        set { send(newValue) }
    }

    /// Keeps a value and delivers it to every subscriber.
    public func send(_ value: Output) {
        latest.withValue { $0 = value }
        changes.send(value)
    }

    /// Ends every subscription, and any made later.
    public func send(completion: Subscribers.Completion<Failure>) { changes.send(completion: completion) }

    /// Starts delivering to a subscriber.
    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        Emitter.attach(subscriber) { emitter in
            changes.add(emitter)
            emitter.send(value)
        }
    }
}
