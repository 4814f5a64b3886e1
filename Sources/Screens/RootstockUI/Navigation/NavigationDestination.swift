extension View {
    /// Says which screen the surrounding navigation stack shows for values of a type.
    public func navigationDestination<D: Hashable, C: View>(
        for data: D.Type, @ViewBuilder destination: @escaping (D) -> C
    ) -> some View {
        attaching { DestinationProvider(type: data) { value in (value as? D).map { AnyView(destination($0)) } } }
    }
}

extension View {
    /// Pushes a screen while a binding is true.
    public func navigationDestination<V: View>(isPresented: Binding<Bool>, @ViewBuilder destination: () -> V)
        -> some View
    {
        attaching { BoundDestination(isPresented: isPresented, destination: destination()) }
    }

    /// Pushes a screen for an item while there is one.
    public func navigationDestination<D: Hashable, C: View>(
        item: Binding<D?>, @ViewBuilder destination: @escaping (D) -> C
    ) -> some View {
        attaching {
            let content = DeferredView { item.wrappedValue.map { destination($0).id($0) } }
            BoundDestination(isPresented: item.isPresent(), destination: content)
        }
    }
}

/// Keeps a screen on the stack for as long as a binding is true.
struct BoundDestination<Content: View>: View {
    @Environment(\.screenPlace) private var place
    @State private var link = Destination()
    let isPresented: Binding<Bool>
    let destination: Content

    var body: some View {
        EmptyView()
            .effect(
                KeepCurrent(link: link, view: AnyView(destination)) { [isPresented] in
                    if isPresented.wrappedValue { isPresented.wrappedValue = false }
                }
            )
            .onChange(of: isPresented.wrappedValue, initial: true) { _, isShown in
                guard let place else { return }
                if isShown { place.navigator.push(link.entry, over: place.depth) } else { place.navigator.remove(link) }
            }
    }
}

/// Gives a link's screen the latest view.
struct KeepCurrent: Effect {
    let link: Destination
    let view: AnyView?
    var onPop: (() -> Void)?

    func run(after previous: Void?) {
        if let view { link.make = { _ in view } }
        link.onPop = onPop
    }
}

private struct DestinationProvider: View {
    private struct Registration: Effect {
        let provider: DestinationProvider
        let place: ScreenPlace?

        func run(after previous: Destination?) -> Destination {
            let destination = previous ?? Destination()
            destination.make = provider.make
            if previous == nil, let place { place.navigator.add(destination, for: provider.type, depth: place.depth) }
            return destination
        }

        func end(_ destination: Destination) { place?.navigator.forget(destination) }
    }

    @Environment(\.screenPlace) private var place
    let type: Any.Type
    let make: (any Hashable) -> AnyView?

    var body: some View { EmptyView().effect(Registration(provider: self, place: place)) }
}
