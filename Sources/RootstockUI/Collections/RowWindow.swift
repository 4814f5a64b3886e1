/// A scrolling container that lets a long `ForEach` in it make only the rows near view.
package protocol WindowingContainer: Element {}

/// The part of a long `ForEach` that has views.
@MainActor
final class RowWindow {
    /// Collections up to this size have a view for every element.
    static let threshold = 200
    private static let size = GapElement.shownRows

    private let signal = Signal()
    private var start = 0

    func range(in count: Int) -> Range<Int> {
        signal.read()
        let first = max(min(start, count - Self.size), 0)
        return first..<min(first + Self.size, count)
    }

    /// Stands for the rows before or after the window.
    func gap(_ side: GapElement.Side, rows: Int) -> (key: AnyHashable, view: any View) {
        let element = GapElement(side: side, rows: rows) { [self] offset in
            start = max(offset, 0)
            signal.fire()
        }
        return (side, ElementView(element))
    }
}

/// Takes the room of rows that have no views, and moves the window on a `reveal` event.
package struct GapElement: Element {
    package enum Side: String { case before, after }

    /// The number of rows between the two gaps.
    package static let shownRows = 120

    package let side: Side
    package let rows: Int
    let reveal: (Int) -> Void

    package func handle(_ event: Event, node: RenderNode) {
        if case .reveal(let offset) = event { reveal(offset) }
    }
}

extension Node {
    /// Whether the views of this node are rows of a windowing container, as opposed to parts of one row.
    var makesLazyRows: Bool {
        let containers = sequence(first: self, next: \.parent).lazy.compactMap { ($0.view as? ElementView)?.element }
        return containers.first { !($0 is SectionElement || $0 as? Slot == .content) } is any WindowingContainer
    }
}
