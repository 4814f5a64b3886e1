/// Draws a shape's coats, once the environment has settled their styles and outlines.
struct PaintedShape: Primitive {
    typealias Coats = [(shape: any Shape, coat: Coat)]

    /// What the coats do outside the shape, which then applies to the shape as a whole.
    private final class Effects {
        let all: [DrawingEffect]

        init(_ all: [DrawingEffect]) { self.all = all }
    }

    let shape: any Shape
    let coats: Coats

    func update(_ node: Node) {
        let needsEnvironment = coats.contains { $0.coat.paint.recipe != nil || $0.shape._box?.followsContainer == true }
        let resolved = needsEnvironment ? node.track { self.resolved(in: EnvironmentValues(scope: node.scope)) } : self
        let effects = resolved.coats.flatMap(\.coat.paint.outerEffects)
        node.memory = effects.isEmpty ? nil : Effects(effects)
        node.setChildren([resolved.drawing])
    }

    func transform(_ output: inout Output, of node: Node) {
        guard let effects = node.memory as? Effects else { return }
        for index in output.items.indices { output.items[index].modifiers += effects.all }
    }

    private func resolved(in environment: EnvironmentValues) -> Self {
        let container = environment.containerShape
        let coats: Coats = coats.map { shape, coat in
            var coat = coat
            coat.paint = coat.paint.resolved(in: environment)
            return (shape.following(container), coat)
        }
        return Self(shape: shape.following(container), coats: coats)
    }

    private var drawing: ElementView {
        ElementView(ShapeElement(isSquare: shape._box?.kind == .circle)) {
            ForEach(coats.indices, id: \.self) { [coats] index in
                let (shape, coat) = coats[index]
                if let box = shape._box, coat.stroke?.dash.isEmpty != false {
                    ElementView(BoxCoatElement(box: box, coat: coat))
                } else if let path = shape as? Path {
                    ElementView(PathCoatElement(path: path, coat: coat))
                } else {
                    GeometryReader {
                        ElementView(PathCoatElement(path: shape.path(in: $0.frame(in: .local)), coat: coat))
                    }
                }
            }
        }
    }
}
