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
    private var count = 0
    /// Whether the next update is due to scrolling, and not to a change of the elements.
    private var hasMoved = false
    /// The state of the rows that have scrolled out of the window, so that a long list keeps what a short one does.
    private(set) var absentRows: [KeptState.Place: KeptState]
    /// The keys of all the elements, which are read only when they must be.
    var keys: () -> [AnyHashable] = { [] }

    init(absentRows: [KeptState.Place: KeptState]) { self.absentRows = absentRows }

    /// Keeps the state of the rows that leave, and returns that of those that come back.
    func exchangeState(of rows: [Node], for shown: Set<AnyHashable>, among count: Int) -> [KeptState.Place: KeptState] {
        var mayHaveLostElements = exchange(&self.count, with: count) != count
        for row in rows {
            guard let key = row.key, !shown.contains(key), let kept = row.keptState else { continue }
            absentRows[.key(key)] = kept
            mayHaveLostElements = mayHaveLostElements || !hasMoved
        }
        hasMoved = false
        guard !absentRows.isEmpty else { return [:] }
        if mayHaveLostElements {
            let present = Set(keys().map(KeptState.Place.key))
            absentRows = absentRows.filter { present.contains($0.key) }
        }
        var returning: [KeptState.Place: KeptState] = [:]
        for key in shown { returning[.key(key)] = absentRows.removeValue(forKey: .key(key)) }
        return returning
    }

    /// Puts the window around the element with a key. Returns false if there is none.
    func reveal(_ key: AnyHashable) -> Bool {
        guard let index = keys().firstIndex(of: key) else { return false }
        move(to: index - Self.size / 2)
        return true
    }

    private func move(to offset: Int) {
        start = max(offset, 0)
        hasMoved = true
        signal.fire()
    }

    func range(in count: Int) -> Range<Int> {
        signal.read()
        let first = max(min(start, count - Self.size), 0)
        return first..<min(first + Self.size, count)
    }

    /// Stands for the rows before or after the window.
    func gap(_ side: GapElement.Side, rows: Int) -> (key: AnyHashable, view: any View) {
        (side, ElementView(GapElement(side: side, rows: rows, reveal: move)))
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
    /// Gives a view to the element with a key, in whichever long `ForEach` below has it. Returns false if none has.
    func revealRow(_ key: AnyHashable) -> Bool {
        (memory as? RowWindow)?.reveal(key) == true || children.contains { $0.revealRow(key) }
    }

    /// Whether the views of this node are rows of a windowing container, as opposed to parts of one row.
    var makesLazyRows: Bool {
        let containers = sequence(first: self, next: \.parent).lazy.compactMap { ($0.view as? ElementView)?.element }
        return containers.first { !($0 is SectionElement || $0 as? Slot == .content) } is any WindowingContainer
    }
}
