/// The styles that ancestors have set for the controls with one kind of configuration, innermost last.
private struct StyleChain<Configuration> {
    var styles: [(Configuration) -> AnyView] = []
}

/// Shows a control in the nearest style. A control inside that style's body gets the next one out.
struct Styled<Configuration, Standard: View>: View {
    @Environment(\.self) private var environment
    let configuration: Configuration
    @ViewBuilder let standard: (Configuration) -> Standard

    var body: some View {
        if let chain = environment[ofType: StyleChain<Configuration>.self], let style = chain.styles.last {
            style(configuration).transformEnvironment(\.self) {
                $0[ofType: StyleChain<Configuration>.self] = StyleChain(styles: chain.styles.dropLast())
            }
        } else {
            standard(configuration)
        }
    }
}

/// Runs a style's body on a node of its own, so that the style can have state and read the environment.
struct StyleBody<Style, Configuration, Content: View>: View {
    @Embedded var style: Style
    let configuration: Configuration
    let make: (Style, Configuration) -> Content

    var body: Content { make(style, configuration) }
}

extension View {
    func styling<Style, Configuration>(with style: Style, _ make: @escaping (Style, Configuration) -> some View)
        -> some View
    {
        transformEnvironment(\.self) { values in
            var chain = values[ofType: StyleChain<Configuration>.self] ?? StyleChain()
            chain.styles.append { AnyView(StyleBody(style: style, configuration: $0, make: make)) }
            values[ofType: StyleChain<Configuration>.self] = chain
        }
    }
}

/// A part of a control, such as its label, as a style gets it.
public struct _StylePart: View {
    /// The part.
    public let body: AnyView

    init(_ view: some View) { body = AnyView(view) }

    /// Nil for a part that was left out.
    init?(ifGiven view: some View) {
        guard !(view is EmptyView) else { return nil }
        self.init(view)
    }
}
