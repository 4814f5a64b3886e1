/// Makes the view for a pushed screen. Its owner replaces `make` as the state that it captures changes.
@MainActor
final class Destination {
    private let signal = Signal()
    var make: ((any Hashable) -> AnyView?)? {
        didSet { signal.fire() }
    }
    /// Tells the binding that pushed the screen, if one did, that the screen is gone.
    var onPop: (() -> Void)?

    var entry: Navigator.Entry { Navigator.Entry(value: ObjectIdentifier(self), link: self) }

    func view(for value: any Hashable) -> AnyView? {
        signal.read()
        return make?(value)
    }
}

/// The state of one navigation stack: what is pushed, what Forward would push, and how to show it.
@MainActor
final class Navigator {
    /// A pushed screen: a value of the path, or the view of a link that has no value.
    struct Entry {
        let value: any Hashable
        var link: Destination?

        var key: AnyHashable { lastingKey(for: value) }
    }

    var path = Binding.constant(NavigationPath())
    /// The screen that the whole stack is on.
    var outer: ScreenPlace?
    /// Set if the stack is a column of a split view.
    var column: SplitColumn?
    private let entriesSignal = Signal()
    private let destinationsSignal = Signal()
    /// The screens that are not in the path, each with its index among all entries.
    private var links: [(index: Int, entry: Entry)] = []
    /// The deepest stack of which the current one is the beginning.
    private var trail: [Entry] = []
    private var destinations: [(type: Any.Type, depth: Int, destination: Destination)] = []

    var entries: [Entry] {
        entriesSignal.read()
        var entries = path.wrappedValue.values.map { Entry(value: $0) }
        for link in links where link.index <= entries.count { entries.insert(link.entry, at: link.index) }
        return entries
    }

    /// Takes note of the stack on screen, which the app may have changed through its path.
    func didShow(_ shown: [Entry]) {
        // An effect of the same update may have pushed since.
        let entries = entries
        setLinks(links.filter { $0.index < entries.count })
        if !trail.starts(with: shown, by: { $0.key == $1.key }) { trail = shown }
    }

    /// Shows a screen over the one at `depth`, so that a link tapped twice pushes once.
    func push(_ entry: Entry, over depth: Int) {
        if depth == 0, let column, !column.isLast { return column.advance(to: entry) }
        show(entries.prefix(depth) + [entry])
    }

    func pop(to depth: Int) { show(Array(entries.prefix(depth))) }

    /// Pops a link's screen and those over it.
    func remove(_ link: Destination) {
        if let index = entries.firstIndex(where: { $0.link === link }) { pop(to: index) }
        if column?.nextRoot?.link === link { column?.comeBack() }
    }

    /// Goes back, or forward through the screens that were popped and can still be shown.
    func go(to depth: Int, canReturnTo: (any Hashable) -> Bool) {
        let current = entries
        guard depth > current.count else { return pop(to: max(depth, 0)) }
        let ahead = trail.prefix(depth).dropFirst(current.count)
        show(current + ahead.prefix { $0.link?.onPop == nil && canReturnTo($0.value) })
    }

    private func show(_ entries: [Entry]) {
        setLinks(entries.enumerated().filter { $0.element.link != nil }.map { ($0.offset, $0.element) })
        var newPath = NavigationPath()
        newPath.values = entries.filter { $0.link == nil }.map(\.value)
        if newPath != path.wrappedValue { path.wrappedValue = newPath }
        entriesSignal.fire()
    }

    private func setLinks(_ new: [(index: Int, entry: Entry)]) {
        let gone = links.filter { old in !new.contains { $0.entry.link === old.entry.link } }
        links = new
        for link in gone.reversed() { link.entry.link?.onPop?() }
    }

    /// Breaks the cycles between the navigator and the views that it holds.
    func close() {
        path = .constant(NavigationPath())
        (links, trail, destinations, outer, column) = ([], [], [], nil, nil)
    }

    // MARK: Destinations

    func add(_ destination: Destination, for type: Any.Type, depth: Int) {
        destinations.append((type, depth, destination))
        destinationsSignal.fire()
    }

    func forget(_ destination: Destination) { destinations.removeAll { $0.destination === destination } }

    /// The view for the screen at `depth`, from the destination nearest to the root, as in SwiftUI.
    func view(for entry: Entry, depth: Int) -> AnyView? {
        if let link = entry.link { return link.view(for: entry.value) }
        destinationsSignal.read()
        let candidates = destinations.filter { $0.depth < depth }.sorted { $0.depth < $1.depth }
        let exact = candidates.first { $0.type == type(of: entry.value) }
        return exact?.destination.view(for: entry.value)
            ?? candidates.lazy.compactMap { $0.destination.view(for: entry.value) }.first
            ?? (column?.previous ?? outer?.navigator)?.view(for: entry, depth: .max)
    }
}

/// The screen that a view is on.
@MainActor
struct ScreenPlace {
    let navigator: Navigator
    let depth: Int

    /// This screen, then those that its stack is nested in.
    var outwards: [ScreenPlace] { [self] + (navigator.outer?.outwards ?? []) }

    /// The nearest screen that has another behind it.
    var leavable: ScreenPlace? { outwards.first { $0.depth > 0 || $0.navigator.column?.coversAnother == true } }

    /// The split view column whose first screen this is.
    var column: SplitColumn? { outwards.prefix { $0.depth == 0 }.lazy.compactMap(\.navigator.column).first }

    func leave() {
        if depth > 0 { navigator.pop(to: depth - 1) } else { navigator.column?.previous?.column?.comeBack() }
    }
}

/// Decides whether Forward may show a value's screen again; it may not for a deleted model.
package struct ReturnCheck {
    let allows: (any Hashable) -> Bool

    package init(_ allows: @escaping (any Hashable) -> Bool) { self.allows = allows }
}

extension EnvironmentValues {
    @Entry var screenPlace: ScreenPlace? = nil
    @Entry package var returnCheck: ReturnCheck? = nil
}
