/// Makes the view for a pushed screen. Its owner replaces `make` as the state that it captures changes.
@MainActor
final class Destination {
    private let signal = Signal()
    var make: ((any Hashable) -> AnyView?)? {
        didSet { signal.fire() }
    }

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
    func didShow(_ entries: [Entry]) {
        links.removeAll { $0.index >= entries.count }
        if !trail.starts(with: entries, by: { $0.key == $1.key }) { trail = entries }
    }

    /// Shows a screen over the one at `depth`, so that a link tapped twice pushes once.
    func push(_ entry: Entry, over depth: Int) { show(entries.prefix(depth) + [entry]) }

    func pop(to depth: Int) { show(Array(entries.prefix(depth))) }

    /// Goes back, or forward through the screens that were popped and can still be shown.
    func go(to depth: Int, canReturnTo: (any Hashable) -> Bool) {
        let current = entries
        guard depth > current.count else { return pop(to: max(depth, 0)) }
        show(current + trail.prefix(depth).dropFirst(current.count).prefix { canReturnTo($0.value) })
    }

    private func show(_ entries: [Entry]) {
        links = entries.enumerated().filter { $0.element.link != nil }.map { ($0.offset, $0.element) }
        var newPath = NavigationPath()
        newPath.values = entries.filter { $0.link == nil }.map(\.value)
        if newPath != path.wrappedValue { path.wrappedValue = newPath }
        entriesSignal.fire()
    }

    /// Breaks the cycles between the navigator and the views that it holds.
    func close() {
        path = .constant(NavigationPath())
        (links, trail, destinations) = ([], [], [])
    }

    // MARK: Destinations

    func add(_ destination: Destination, for type: Any.Type, depth: Int) {
        destinations.append((type, depth, destination))
        destinationsSignal.fire()
    }

    func remove(_ destination: Destination) { destinations.removeAll { $0.destination === destination } }

    /// The view for the screen at `depth`, from the destination nearest to the root, as in SwiftUI.
    func view(for entry: Entry, depth: Int) -> AnyView? {
        if let link = entry.link { return link.view(for: entry.value) }
        destinationsSignal.read()
        let candidates = destinations.filter { $0.depth < depth }.sorted { $0.depth < $1.depth }
        let exact = candidates.first { $0.type == type(of: entry.value) }
        return exact?.destination.view(for: entry.value)
            ?? candidates.lazy.compactMap { $0.destination.view(for: entry.value) }.first
    }
}

/// The screen that a view is on.
struct ScreenPlace {
    let navigator: Navigator
    let depth: Int
}

/// Decides whether Forward may show a value's screen again; it may not for a deleted model.
package struct ReturnCheck {
    let allows: (any Hashable) -> Bool

    package init(_ allows: @escaping (any Hashable) -> Bool) { self.allows = allows }
}

extension EnvironmentValues {
    var screenPlace: ScreenPlace? {
        get { self[ofType: ScreenPlace.self] }
        set { self[ofType: ScreenPlace.self] = newValue }
    }

    package var returnCheck: ReturnCheck? {
        get { self[ofType: ReturnCheck.self] }
        set { self[ofType: ReturnCheck.self] = newValue }
    }
}
