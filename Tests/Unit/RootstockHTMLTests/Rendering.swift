import RootstockUI
import Testing

@testable import RootstockHTML

/// The markup of a view in a window, where whatever asks for its size is 100 by 50.
@MainActor
struct Rendering {
    let graph: ViewGraph

    init(_ view: some View) { graph = ViewGraph(WindowRoot { view }) }

    /// In the order of the document.
    var elements: [Markup] {
        func flatten(_ markup: Markup) -> [Markup] { [markup] + markup.children.flatMap(flatten) }
        graph.assumeSize(CGSize(width: 100, height: 50))
        return flatten(Markup(graph.tree))
    }

    var texts: [String] { elements.compactMap(\.text) }

    /// Each tag as `<tag>`, class as `.class`, text as `text=…`, and attribute or style as `name=value`.
    var facts: [String] { elements.flatMap(\.facts) }

    func values(of name: String) -> [String] { elements.compactMap { $0.styles[name] ?? $0.attributes[name] } }

    /// Sends an event to the first element that an attribute addresses.
    func send(_ event: Event, to attribute: String) throws {
        let address = try #require(values(of: attribute).first)
        graph.send(event, to: ElementID(try #require(Int(address))))
    }
}

extension Markup {
    fileprivate var facts: [String] {
        let classes = (allAttributes["class"] ?? "").split(separator: " ").map { ".\($0)" }
        let pairs = Array(attributes) + Array(styles)
        return ["<\(tag)>"] + classes + pairs.map { "\($0.key)=\($0.value)" } + (text.map { ["text=\($0)"] } ?? [])
    }
}

/// Expects the markup of a view to have some of `Rendering.facts`.
///
/// A `*` stands for any characters, and a leading `!` expects that no element has the fact.
@MainActor
func expect(_ view: some View, _ expected: String..., sourceLocation: SourceLocation = #_sourceLocation) {
    let facts = Rendering(view).facts
    for fact in expected {
        let isWanted = !fact.hasPrefix("!")
        let pattern = isWanted ? fact : String(fact.dropFirst())
        if facts.contains(where: { $0.fits(pattern) }) != isWanted {
            Issue.record("Expected \(fact) in \(facts.joined(separator: " | "))", sourceLocation: sourceLocation)
        }
    }
}

extension String {
    fileprivate func fits(_ pattern: String) -> Bool {
        let parts = pattern.components(separatedBy: "*").map(NSRegularExpression.escapedPattern)
        return range(of: "^\(parts.joined(separator: ".*"))$", options: .regularExpression) != nil
    }
}

/// A view to try modifiers on, which has only the type `View`, so that `Text`'s own modifiers are not chosen.
@MainActor var sample: AnyView { AnyView(Text("Sample")) }
