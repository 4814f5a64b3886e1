import RootstockSupport

/// An activity that can be stopped.
public protocol Cancellable {
    /// Stops the activity.
    func cancel()
}

extension Cancellable {
    /// Keeps the activity going for as long as the set holds it.
    public func store(in set: inout Set<AnyCancellable>) { set.insert(self as? AnyCancellable ?? AnyCancellable(self)) }

    /// Keeps the activity going for as long as the collection holds it.
    public func store(in collection: inout some RangeReplaceableCollection<AnyCancellable>) {
        collection.append(self as? AnyCancellable ?? AnyCancellable(self))
    }
}

/// Stops an activity when it is cancelled or released.
public final class AnyCancellable: Cancellable, Hashable {
    private let action: Guarded<(() -> Void)?>

    /// Creates a cancellable that runs a closure, at most once.
    public init(_ cancel: @escaping () -> Void) { action = Guarded(cancel) }

    /// Wraps another cancellable.
    public convenience init(_ canceller: some Cancellable) { self.init(canceller.cancel) }

    deinit { cancel() }

    /// Stops the activity.
    public func cancel() { action.withValue { $0.take() }?() }

    /// Whether two cancellables are the same object.
    public static func == (lhs: AnyCancellable, rhs: AnyCancellable) -> Bool { lhs === rhs }

    /// Hashes the object's identity.
    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
