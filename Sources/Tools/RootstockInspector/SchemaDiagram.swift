import RootstockData
import RootstockUI

/// A box for each model, and a line for each relationship and superclass.
struct SchemaDiagram: View {
    let schema: StoredSchema
    let open: (String) -> Void

    var body: some View {
        let layout = DiagramLayout(schema)
        ScrollView([.horizontal, .vertical]) {
            VStack(alignment: .leading, spacing: 16) {
                Text(verbatim: "Version \(schema.version). A fork marks a to-many, and a dashed line a superclass.")
                    .font(.footnote).foregroundStyle(.secondary)
                ZStack(alignment: .topLeading) {
                    path(of: layout.lines.filter { !$0.isInheritance }).stroke(.secondary, lineWidth: 1.5)
                    path(of: layout.lines.filter(\.isInheritance))
                        .stroke(.secondary, style: StrokeStyle(lineWidth: 1.5, dash: [5, 4]))
                    ForEach(layout.boxes) { box in
                        ModelBox(model: box.model) { open(box.id) }
                            .frame(width: box.frame.width, height: box.frame.height, alignment: .top)
                            .overlay { RoundedRectangle(cornerRadius: 8).stroke(.secondary).allowsHitTesting(false) }
                            .offset(x: box.frame.minX, y: box.frame.minY)
                    }
                }
                .frame(width: layout.size.width, height: layout.size.height, alignment: .topLeading)
            }
            .padding(24)
        }
    }

    private func path(of lines: [DiagramLayout.Line]) -> Path {
        func point(_ end: DiagramLayout.End, out distance: CGFloat, down: CGFloat = 0) -> CGPoint {
            CGPoint(x: end.point.x + end.direction * distance, y: end.point.y + down)
        }
        let (fork, bend): (CGFloat, CGFloat) = (10, DiagramLayout.gap.width / 2)
        return Path { path in
            for (start, finish) in lines.map(\.ends) {
                path.move(to: point(start, out: fork))
                path.addCurve(
                    to: point(finish, out: fork), control1: point(start, out: bend), control2: point(finish, out: bend))
                for end in [start, finish] {
                    for prong: CGFloat in end.isMany ? [-5, 0, 5] : [0] {
                        path.addLines([point(end, out: fork), point(end, out: 0, down: prong)])
                    }
                }
            }
        }
    }
}

private struct ModelBox: View {
    let model: StoredModel
    let open: @MainActor () -> Void

    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            Button(model.name + (model.parent.map { ": \($0)" } ?? ""), action: open)
                .font(.headline).frame(height: DiagramLayout.headingHeight)
            ForEach(model.relationships, id: \.name) { relationship in
                let type = relationship.isToMany ? "[\(relationship.destination)]" : relationship.destination
                line(relationship.name, type, isOptional: relationship.isOptional).bold()
                    .help("Delete rule: \(relationship.deleteRule.rawValue)")
            }
            ForEach(model.attributes, id: \.name) { attribute in
                line(attribute.name, attribute.type, isOptional: attribute.isOptional).help(attribute.type)
            }
        }
        .lineLimit(1)
        .padding(.horizontal, 10)
    }

    private func line(_ name: String, _ type: String, isOptional: Bool) -> some View {
        HStack {
            Text(name).layoutPriority(1)
            Spacer()
            // A struct's fields follow its name.
            Text(type.components(separatedBy: " {")[0] + (isOptional ? "?" : "")).foregroundStyle(.secondary)
        }
        .font(.footnote)
        .frame(height: DiagramLayout.lineHeight)
    }
}
