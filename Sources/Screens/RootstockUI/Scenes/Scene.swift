/// A part of an app that the system shows in windows.
@MainActor @preconcurrency
public protocol Scene {
    /// The type of the scene's content.
    associatedtype Body: Scene
    /// The scene's content.
    @SceneBuilder @MainActor @preconcurrency var body: Body { get }
}

extension Never: Scene {}

/// Builds a scene from the statements of a closure.
@resultBuilder
@MainActor @preconcurrency
public struct SceneBuilder {
    /// Builds a block of one scene.
    public static func buildBlock<Content: Scene>(_ content: Content) -> Content { content }

    /// Builds an `if` without an `else`.
    public static func buildOptional(_ content: (any Scene)?) -> some Scene {
        func view(_ scene: some Scene) -> AnyView { AnyView(SceneView(scene: scene)) }
        return ViewScene(content.map { view($0) })
    }

    /// Builds the body of an `if #available`.
    public static func buildLimitedAvailability(_ content: some Scene) -> any Scene { content }

    /// Builds a block of several scenes.
    @_disfavoredOverload
    public static func buildBlock<each Content: Scene>(_ content: repeat each Content) -> some Scene {
        ViewScene(TupleView((repeat SceneView(scene: each content))))
    }
}

/// A scene that the framework implements as views in the app's graph.
package struct ViewScene: Scene {
    let view: AnyView

    package init(_ view: some View) { self.view = AnyView(view) }

    package var body: Never { preconditionFailure("A built-in scene has no body to call.") }
}

/// A scene's place in the app's graph.
package struct SceneView<Content: Scene>: View {
    @Embedded private var scene: Content

    package init(scene: Content) { self.scene = scene }

    package var body: AnyView { (scene as? ViewScene)?.view ?? AnyView(SceneView<Content.Body>(scene: scene.body)) }
}

/// Wraps the content of each window of a scene.
package struct WindowDecoration: RenderModifier, ReadByContainer {
    let apply: (AnyView) -> AnyView

    @MainActor
    package init(_ apply: @escaping (AnyView) -> some View) { self.apply = { AnyView(apply($0)) } }
}

extension Scene {
    package func decoratingWindows(_ apply: @escaping (AnyView) -> some View) -> some Scene {
        ViewScene(SceneView(scene: self).marked(WindowDecoration(apply)))
    }

    /// Sets an environment value in every window of the scene.
    public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V) -> some Scene {
        decoratingWindows { $0.environment(keyPath, value) }
    }

    /// Offers an observable object to every window of the scene.
    public func environment<T: AnyObject & Observable>(_ object: T?) -> some Scene {
        decoratingWindows { $0.environment(object) }
    }
}
