/// An element that a person operates. `RootstockTesting` finds it by name, and taps it by sending `activate`.
package protocol Control: Element {
    var isEnabled: Bool { get }
    /// What the control is called.
    func name(of node: RenderNode) -> String
    /// What the control holds, in the form that an `input` event gives it. Nil for one that is only tapped.
    func value(of node: RenderNode) -> String?
}

extension Control {
    package func name(of node: RenderNode) -> String { (node[.label].isEmpty ? node.children : node[.label]).plainText }
    package func value(of node: RenderNode) -> String? { nil }
}

/// An element that keeps some of its children out of sight, as a stack does its covered screens.
package protocol Concealing: Element {
    func shownChildren(of node: RenderNode) -> [RenderItem]
}

/// An element that covers its window until it gets a `dismiss` event.
package protocol Modal: Element {}
