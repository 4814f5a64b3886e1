/// The values, of any types, whose screens a navigation stack shows.
public struct NavigationPath: Equatable {
    var values: [any Hashable] = []

    /// Creates an empty path.
    public init() {}

    /// Creates a path from values.
    public init<S: Sequence>(_ elements: S) where S.Element: Hashable { values = elements.map { $0 } }

    /// The number of values.
    public var count: Int { values.count }

    /// Whether the stack shows its root.
    public var isEmpty: Bool { values.isEmpty }

    /// Pushes the screen for a value.
    public mutating func append<V: Hashable>(_ value: V) { values.append(value) }

    /// Pops screens, but no more than there are.
    public mutating func removeLast(_ k: Int = 1) { values.removeLast(min(max(k, 0), count)) }

    /// Whether two paths hold equal values.
    public static func == (lhs: Self, rhs: Self) -> Bool {
        lhs.keys == rhs.keys
    }

    private var keys: [AnyHashable] { values.map { lastingKey(for: $0) } }
}
