extension View {
    /// Says which screen the surrounding navigation stack shows for values of a type.
    public func navigationDestination<D: Hashable, C: View>(
        for data: D.Type, @ViewBuilder destination: @escaping (D) -> C
    ) -> some View {
        attaching { DestinationProvider(type: data) { value in (value as? D).map { AnyView(destination($0)) } } }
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

        func end(_ destination: Destination) { place?.navigator.remove(destination) }
    }

    @Environment(\.screenPlace) private var place
    let type: Any.Type
    let make: (any Hashable) -> AnyView?

    var body: some View { EmptyView().effect(Registration(provider: self, place: place)) }
}
