extension _Paint {
    /// Makes a paint from an environment. Closures cannot be compared, so a recipe equals only itself.
    final class Recipe: Hashable, Sendable {
        let make: @Sendable (EnvironmentValues) -> _Paint

        init(_ make: @escaping @Sendable (EnvironmentValues) -> _Paint) { self.make = make }

        static func == (lhs: Recipe, rhs: Recipe) -> Bool { lhs === rhs }
        func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
    }

    init(resolving make: @escaping @Sendable (EnvironmentValues) -> _Paint) {
        self.init(.solid, [])
        recipe = Recipe(make)
    }

    func resolved(in environment: EnvironmentValues) -> Self { recipe?.make(environment) ?? self }

    /// The paint for a place that has no environment. Its colours follow the appearance, and the rest is as in light.
    func resolvedForEachAppearance() -> Self {
        guard let recipe else { return self }
        var environment = EnvironmentValues()
        environment.colorScheme = .light
        var paint = recipe.make(environment)
        environment.colorScheme = .dark
        let dark = recipe.make(environment)
        for (index, stop) in paint.stops.enumerated() {
            let color = dark.stops.count == paint.stops.count ? dark.stops[index].color : dark.color
            if color != stop.color { paint.stops[index].color = Color(light: stop.color, dark: color) }
        }
        // The light appearance's way of blending can make the dark one's colours invisible.
        if paint.blendMode != dark.blendMode { paint.blendMode = nil }
        return paint
    }

    /// This paint with a change, which waits for the environment if the paint does.
    func changed(_ change: @escaping @Sendable (inout Self) -> Void) -> Self {
        if let recipe { return Self { recipe.make($0).changed(change) } }
        var paint = self
        change(&paint)
        return paint
    }
}

extension Node {
    private final class ResolvedPaint {
        let paint: _Paint

        init(_ paint: _Paint) { self.paint = paint }
    }

    /// What `resolve` made, or nil if the paint needed no environment.
    var resolvedPaint: _Paint? { (memory as? ResolvedPaint)?.paint }

    /// Resolves an app's own style, and updates the node when something that the style read changes.
    func resolve(_ paint: _Paint) {
        memory = paint.recipe.map { recipe in ResolvedPaint(track { recipe.make(EnvironmentValues(scope: scope)) }) }
    }
}
