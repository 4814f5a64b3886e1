/// Changes to the form of a symbol.
public struct SymbolVariants: Hashable, Sendable {
    private var parts: Set<String> = []

    /// The symbol as it is named.
    public static let none = Self(parts: [])
    /// In a circle.
    public static let circle = Self(parts: ["circle"])
    /// In a square.
    public static let square = Self(parts: ["square"])
    /// In a rectangle.
    public static let rectangle = Self(parts: ["rectangle"])
    /// Filled.
    public static let fill = Self(parts: ["fill"])
    /// Struck through.
    public static let slash = Self(parts: ["slash"])

    /// This variant in a circle.
    public var circle: Self { adding(.circle) }
    /// This variant in a square.
    public var square: Self { adding(.square) }
    /// This variant in a rectangle.
    public var rectangle: Self { adding(.rectangle) }
    /// This variant, filled.
    public var fill: Self { adding(.fill) }
    /// This variant, struck through.
    public var slash: Self { adding(.slash) }

    /// Whether this variant includes another.
    public func contains(_ other: Self) -> Bool { parts.isSuperset(of: other.parts) }

    fileprivate func adding(_ other: Self) -> Self { Self(parts: parts.union(other.parts)) }

    func applied(to name: String) -> String {
        guard !parts.isEmpty else { return name }
        let own = name.split(separator: ".").map(String.init)
        let added = ["slash", "circle", "square", "rectangle", "fill"].filter {
            parts.contains($0) && !own.contains($0)
        }
        return (own + added).joined(separator: ".")
    }
}

/// How the layers of a symbol are coloured. Symbols here have one layer, so all modes look alike.
public enum SymbolRenderingMode: Hashable, Sendable {
    case monochrome
    case multicolor
    case hierarchical
    case palette
}

package struct ImageScale: RenderModifier {
    package let scale: Image.Scale
}

extension EnvironmentValues {
    /// The changes to the form of symbols.
    public var symbolVariants: SymbolVariants {
        get { self[ofType: SymbolVariants.self] ?? .none }
        set { self[ofType: SymbolVariants.self] = newValue }
    }
}

extension View {
    /// Changes the form of the symbols in this view.
    public func symbolVariant(_ variant: SymbolVariants) -> some View {
        transformEnvironment(\.symbolVariants) { $0 = variant == .none ? .none : $0.adding(variant) }
    }

    /// Has no effect: symbols here have one layer.
    public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View { self }

    /// Sets the size of the symbols in this view, beside their text.
    public func imageScale(_ scale: Image.Scale) -> some View { marked(ImageScale(scale: scale)) }
}
