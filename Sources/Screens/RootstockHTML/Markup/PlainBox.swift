import RootstockUI

/// An element that is deliberately no more than a box around its children.
protocol PlainBox: WebElement {}

extension PlainBox {
    func markup(for node: RenderNode) -> Markup { .box("box", node.children.markup) }
}

// An element usually takes its slots apart, but the content of a tab is shown whole.
extension Slot: PlainBox {}

// A grid lays out its own rows, so this is for a row outside one.
extension GridRowElement: PlainBox {}
