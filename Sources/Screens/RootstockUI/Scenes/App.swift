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
