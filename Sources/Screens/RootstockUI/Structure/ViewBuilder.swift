/// Builds a view from the statements of a closure.
@resultBuilder
@MainActor @preconcurrency
public struct ViewBuilder {
    /// Accepts a view as a statement.
    public static func buildExpression<Content: View>(_ content: Content) -> Content { content }

    /// Builds an empty block.
    public static func buildBlock() -> EmptyView { EmptyView() }

    /// Builds a block of one view.
    public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

    /// Builds a block of several views.
    @_disfavoredOverload
    public static func buildBlock<each Content: View>(
        _ content: repeat each Content
    ) -> TupleView<(repeat each Content)> {
        TupleView((repeat each content))
    }

    /// Builds an `if` without an `else`.
    public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

    /// Builds the first branch of a condition.
    public static func buildEither<First: View, Second: View>(first: First) -> _ConditionalContent<First, Second> {
        _ConditionalContent(isFirst: true, content: first)
    }

    /// Builds the second branch of a condition.
    public static func buildEither<First: View, Second: View>(second: Second) -> _ConditionalContent<First, Second> {
        _ConditionalContent(isFirst: false, content: second)
    }

    /// Builds the body of an `if #available`.
    public static func buildLimitedAvailability(_ content: some View) -> AnyView { AnyView(content) }
}

/// The views of a tuple, in order.
public struct TupleView<T>: _PrimitiveView, Primitive {
    /// The views.
    public var value: T

    /// Creates a view from a tuple of views.
    public init(_ value: T) { self.value = value }

    package func update(_ node: Node) { node.setChildren(views) }
}

@MainActor
protocol ViewTuple {
    var views: [any View] { get }
}

extension TupleView: ViewTuple {
    var views: [any View] {
        if T.self is any View.Type, let only = value as? any View { return [only] }
        let fields = ViewType.of(T.self).fields
        return withUnsafePointer(to: value) { tuple in
            fields.compactMap { ($0.type as? any View.Type)?.load(from: UnsafeRawPointer(tuple) + $0.offset) }
        }
    }
}

extension View {
    fileprivate static func load(from address: UnsafeRawPointer) -> any View {
        address.assumingMemoryBound(to: Self.self).pointee
    }
}

/// One of two branches. Each has its own identity, even if both are of one type.
public struct _ConditionalContent<TrueContent, FalseContent>: _PrimitiveView, Primitive {
    let isFirst: Bool
    let content: any View

    package func update(_ node: Node) { node.setChildren(keyed: [(isFirst, content)]) }
}

extension Optional: View, _PrimitiveView, Primitive where Wrapped: View {
    /// An optional view has no body.
    public typealias Body = Never

    package func update(_ node: Node) { node.setChildren(map { [$0] } ?? []) }
}
