/// An app: the scenes it shows, and the state that all its windows share.
@MainActor @preconcurrency
public protocol App {
    /// The type of the app's scenes.
    associatedtype Body: Scene
    /// The app's scenes.
    @SceneBuilder @MainActor @preconcurrency var body: Body { get }
    /// Creates the app, once per process.
    @MainActor @preconcurrency init()
}

/// A running app. Its scenes live in a graph of their own, from which every window takes its content.
@MainActor
package final class Application {
    private struct Scenes<Definition: App>: View {
        @Embedded var app: Definition

        var body: some View { SceneView(scene: app.body) }
    }

    private struct WindowContent: View {
        let application: Application

        var body: some View { application.windowContent }
    }

    private let scenes: ViewGraph
    private let signal = Signal()

    package init(_ app: some App) {
        scenes = ViewGraph(Scenes(app: app))
        scenes.onChange = { [signal] in signal.fire() }
    }

    /// The title of the app's windows, if it gives one.
    package var title: String? { (scenes.tree.children.first?.node.element as? WindowGroupElement)?.title }

    /// Opens a window of the first window group, with state of its own.
    package func openWindow(traits: WindowTraits = WindowTraits()) -> ViewGraph {
        ViewGraph(WindowRoot(traits: traits, application: self) { WindowContent(application: self) })
    }

    private var windowContent: AnyView? {
        signal.read()
        guard let item = scenes.tree.children.first, let group = item.node.element as? WindowGroupElement else {
            return nil
        }
        return item.modifiers.compactMap { $0 as? WindowDecoration }.reduce(group.content) { $1.apply($0) }
    }
}
