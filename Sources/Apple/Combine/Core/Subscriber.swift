/// Tells one subscriber or subscription from another.
public struct CombineIdentifier: Hashable, Sendable {
    private let value: ObjectIdentifier?
    private let token: UUID?

    /// Creates an identifier unlike any other.
    public init() { (value, token) = (nil, UUID()) }

    /// Creates the identifier of an object.
    public init(_ object: AnyObject) { (value, token) = (ObjectIdentifier(object), nil) }
}

/// Something with a ``CombineIdentifier``.
public protocol CustomCombineIdentifierConvertible {
    /// The identifier.
    var combineIdentifier: CombineIdentifier { get }
}

extension CustomCombineIdentifierConvertible where Self: AnyObject {
    /// The identifier of this object.
    public var combineIdentifier: CombineIdentifier { CombineIdentifier(self) }
}

/// Something that receives a publisher's values.
public protocol Subscriber<Input, Failure>: CustomCombineIdentifierConvertible {
    /// The type of the values.
    associatedtype Input
    /// The type of the error, or `Never`.
    associatedtype Failure: Error
    /// Takes the subscription through which to ask for values.
    func receive(subscription: any Subscription)
    /// Takes a value, and returns how many more are wanted.
    func receive(_ input: Input) -> Subscribers.Demand
    /// Learns that no more values will come.
    func receive(completion: Subscribers.Completion<Failure>)
}

/// The link between a publisher and one subscriber.
public protocol Subscription: Cancellable, CustomCombineIdentifierConvertible {
    /// Asks for more values.
    func request(_ demand: Subscribers.Demand)
}

/// The types that subscribers use.
public enum Subscribers {
    /// How a publisher ended.
    public enum Completion<Failure: Error>: Sendable {
        case finished
        case failure(Failure)

        func mapError<Other>(_ transform: (Failure) -> Other) -> Completion<Other> {
            if case .failure(let error) = self { .failure(transform(error)) } else { .finished }
        }
    }

    /// How many values a subscriber wants.
    public struct Demand: Hashable, Comparable, Sendable {
        /// The number, or nil if there is no limit.
        public let max: Int?

        /// Every value.
        public static let unlimited = Self(max: nil)
        /// No more values.
        public static let none = Self(max: 0)

        /// At most a number of values.
        public static func max(_ value: Int) -> Self { Self(max: Swift.max(value, 0)) }

        /// The sum of two demands.
        public static func + (lhs: Self, rhs: Self) -> Self {
            guard let left = lhs.max, let right = rhs.max, left <= Int.max - right else { return .unlimited }
            return .max(left + right)
        }

        /// Adds to a demand.
        public static func += (lhs: inout Self, rhs: Self) { lhs = lhs + rhs }

        /// Takes from a demand, down to none.
        public static func -= (lhs: inout Self, rhs: Int) { lhs = lhs.max.map { .max($0 - rhs) } ?? lhs }

        /// Whether one demand is smaller than another.
        public static func < (lhs: Self, rhs: Self) -> Bool { (lhs.max ?? .max) < (rhs.max ?? .max) }
    }
}

extension Subscribers.Completion: Equatable where Failure: Equatable {}
extension Subscribers.Completion: Hashable where Failure: Hashable {}
