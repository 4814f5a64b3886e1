/// A side of a rectangle.
public enum Edge: Int8, CaseIterable, Sendable {
    case top
    case leading
    case bottom
    case trailing

    /// A set of sides.
    public struct Set: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: Int8

        /// Creates a set from its bits.
        public init(rawValue: Int8) { self.rawValue = rawValue }

        /// Creates a set of one side.
        public init(_ edge: Edge) { rawValue = 1 << edge.rawValue }

        /// The top.
        public static let top = Set(Edge.top)
        /// The side where lines of text start.
        public static let leading = Set(Edge.leading)
        /// The bottom.
        public static let bottom = Set(Edge.bottom)
        /// The side where lines of text end.
        public static let trailing = Set(Edge.trailing)
        /// The leading and trailing sides.
        public static let horizontal: Set = [.leading, .trailing]
        /// The top and the bottom.
        public static let vertical: Set = [.top, .bottom]
        /// Every side.
        public static let all: Set = [.horizontal, .vertical]
    }
}

/// The top or the bottom.
public enum VerticalEdge: Int8, CaseIterable, Sendable {
    case top, bottom

    /// A set of the two.
    public struct Set: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: Int8

        /// Creates a set from its bits.
        public init(rawValue: Int8) { self.rawValue = rawValue }

        /// One edge, or both.
        public static let top = Set(rawValue: 1), bottom = Set(rawValue: 2), all = Set(rawValue: 3)
    }
}

/// The leading or the trailing side.
public enum HorizontalEdge: Int8, CaseIterable, Sendable { case leading, trailing }

/// A distance from each side of a rectangle.
public struct EdgeInsets: Equatable, Sendable {
    /// The distances, in points.
    public var top, leading, bottom, trailing: CGFloat

    /// Creates insets.
    public init(top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0) {
        self.top = top
        self.leading = leading
        self.bottom = bottom
        self.trailing = trailing
    }

    mutating func set(_ edges: Edge.Set, to length: CGFloat) {
        if edges.contains(.top) { top = length }
        if edges.contains(.leading) { leading = length }
        if edges.contains(.bottom) { bottom = length }
        if edges.contains(.trailing) { trailing = length }
    }
}

package struct Padding: RenderModifier {
    package let insets: EdgeInsets
}

extension View {
    /// Adds space around the view.
    public func padding(_ insets: EdgeInsets) -> some View { marked(Padding(insets: insets)) }

    /// Adds space on some sides of the view; 16 points by default.
    public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
        var insets = EdgeInsets()
        insets.set(edges, to: length ?? 16)
        return padding(insets)
    }

    /// Adds space on every side of the view.
    public func padding(_ length: CGFloat) -> some View { padding(.all, length) }
}
