import RootstockUI

/// What a browser is sent, so that a benchmark can time it without one.
@MainActor
package struct PatchEncoder {
    private let page = Page()

    package init() {}

    /// The whole page at first, and then what has changed since the last call.
    package func nextPatch(of graph: ViewGraph) throws -> Data {
        graph.update()
        return try JSONEncoder().encode(page.update(to: Markup(graph.tree)))
    }
}
