/// A view that the framework implements without a body.
public protocol _PrimitiveView: View where Body == Never {}

extension _PrimitiveView {
    /// Never evaluated.
    public var body: Never { preconditionFailure("\(Self.self) has no body to call.") }
}

/// One of the few views that work on the graph directly. All others are built from these.
package protocol Primitive: _PrimitiveView {
    /// Gives `node` its children.
    func update(_ node: Node)
    /// Turns what the children produced into what this view produces.
    func transform(_ output: inout Output, of node: Node)
    /// Releases what `update` acquired.
    func remove(from node: Node)
}

extension Primitive {
    package func transform(_ output: inout Output, of node: Node) {}
    package func remove(from node: Node) {}
}

/// What a part of the graph contributes to the render tree.
package struct Output {
    /// The views that the nearest container lays out.
    var items: [RenderItem] = []
    /// Elements on their way up to the ancestor that claims them, as a toolbar to its screen.
    var hoisted: [RenderNode] = []
}
