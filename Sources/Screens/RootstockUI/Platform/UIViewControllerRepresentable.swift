/// A view that shows one of UIKit's controllers. The share sheet's is the only one here.
@MainActor @preconcurrency
public protocol UIViewControllerRepresentable: View {
    /// The type of the controller.
    typealias UIViewControllerType = UIActivityViewController
    /// What the view knows of its surroundings.
    typealias Context = UIViewControllerRepresentableContext<Self>

    /// Makes the controller, once for as long as the view keeps its identity.
    func makeUIViewController(context: Context) -> UIActivityViewController
    /// Brings the controller up to date.
    func updateUIViewController(_ uiViewController: UIActivityViewController, context: Context)
}

/// What a ``UIViewControllerRepresentable`` knows of its surroundings.
@MainActor @preconcurrency
public struct UIViewControllerRepresentableContext<Representable: UIViewControllerRepresentable> {
    /// The view's environment.
    public let environment: EnvironmentValues
}

extension UIViewControllerRepresentable {
    /// What the controller shows.
    public var body: some View { ControllerView(representable: self) }
}

private struct ControllerView<Representable: UIViewControllerRepresentable>: Primitive {
    let representable: Representable

    func update(_ node: Node) {
        let context = Representable.Context(environment: EnvironmentValues(scope: node.scope))
        let controller = node.track {
            let controller =
                node.memory as? UIActivityViewController ?? representable.makeUIViewController(context: context)
            representable.updateUIViewController(controller, context: context)
            return controller
        }
        node.memory = controller
        node.setChildren([controller.sheet])
    }
}
