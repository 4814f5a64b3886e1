/// What the columns of a split view share.
@MainActor @Observable
final class SplitState {
    var isCollapsed = false
    /// The column that shows while there is room for one.
    var front = 0
    /// The screens that links have put in place of a column's own content.
    var roots: [Int: Navigator.Entry] = [:]
    let navigators: [Navigator]
    /// Empties the selection of the list in a column.
    @ObservationIgnored var clearSelection: [Int: () -> Void] = [:]

    init(columns: Int) { navigators = (0..<columns).map { _ in Navigator() } }
}

/// One column of a split view, and the moves that start in it.
@MainActor
struct SplitColumn {
    let state: SplitState
    let index: Int

    var isLast: Bool { index == state.navigators.count - 1 }
    var previous: Navigator? { index > 0 ? state.navigators[index - 1] : nil }
    var nextRoot: Navigator.Entry? { state.roots[index + 1] }
    var coversAnother: Bool { index > 0 && state.isCollapsed }

    /// Starts the next column afresh, with a link's screen or else its own content.
    func advance(to entry: Navigator.Entry?) {
        guard !isLast else { return }
        resetColumnsAhead(to: entry)
        state.front = index + 1
    }

    /// Returns to this column, which leaves nothing chosen in it.
    func comeBack() {
        for later in index..<state.navigators.count - 1 { state.clearSelection[later]?() }
        resetColumnsAhead(to: nil)
        state.front = index
    }

    private func resetColumnsAhead(to entry: Navigator.Entry?) {
        for later in index + 1..<state.navigators.count {
            let (old, new) = (state.roots[later], later == index + 1 ? entry : nil)
            state.roots[later] = new
            state.navigators[later].pop(to: 0)
            if old?.link !== new?.link { old?.link?.onPop?() }
        }
    }
}
