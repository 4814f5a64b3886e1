import RootstockUI

extension LazyGridElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        let cells = node.children.flatMap {
            $0.node.element is SectionElement ? $0.node.sectionParts(pinning: pinned) : [Markup($0)]
        }
        let (along, across) = axis == .vertical ? ("row", "column") : ("column", "row")
        return Markup("div", axis == .vertical ? "grid" : "grid sideways", children: cells)
            .growing(axis == .vertical ? .horizontal : .vertical)
            .styled((tracks.first?.alignment ?? .center).css)
            .classed(["capped": widestCell != nil]).styled(["--widest": widestCell])
            .styled([
                "grid-template-\(across)s": template, "grid-auto-flow": along, "\(along)-gap": (spacing ?? 8).pixels,
                "\(across)-gap": (tracks.first?.spacing ?? 8).pixels,
                axis == .vertical ? "justify-content" : "align-content": guide.css,
            ])
    }

    /// CSS cannot give repeated columns a greatest width and still fit as many as possible, so their cells get it.
    private var widestCell: String? {
        guard axis == .vertical, case .adaptive(_, let most) = tracks.first?.size else { return nil }
        return most.pixels
    }

    private var template: String {
        var sizes: [String] = []
        for track in tracks {
            switch track.size {
            case .fixed(let length): sizes.append(length.pixels ?? "auto")
            case .flexible(let least, let most): sizes.append("minmax(\(least.pixels ?? "0"), \(most.pixels ?? "1fr"))")
            // CSS repeats a track to fill the space only if there is no other flexible one.
            case .adaptive(let least, _):
                return "repeat(auto-fill, minmax(min(\(max(least, 1).pixels ?? "1px"), 100%), 1fr))"
            }
        }
        return sizes.joined(separator: " ")
    }
}

extension GridElement: WebElement {
    func markup(for node: RenderNode) -> Markup {
        var columns: [(isWide: Bool, guide: Guide?)] = []
        func place(_ row: RenderNode, _ visit: (_ column: Int, _ cell: RenderItem) -> Void) {
            var column = 0
            for cell in row.children {
                visit(column, cell)
                column += cell.span
            }
        }
        for row in node.children.map(\.node) where row.element is GridRowElement {
            place(row) { column, cell in
                columns += Array(repeating: (false, nil), count: max(column + cell.span - columns.count, 0))
                if Markup(cell).grows.contains(.horizontal) { columns[column].isWide = true }
                for case GridCell.columnGuide(let guide) in cell.modifiers { columns[column].guide = guide }
            }
        }
        let rows = node.children.map { item in
            guard let row = item.node.element as? GridRowElement else { return Markup(item).adding(class: "spanning") }
            // As in SwiftUI, a row's modifiers apply to each of its cells.
            var cells: [Markup] = []
            place(item.node) { column, cell in
                var cell = cell
                cell.modifiers += item.modifiers
                let markup = Markup(cell)
                cells.append(
                    markup.styled([
                        "grid-column": "span \(cell.span)",
                        "justify-self": markup.styles["justify-self"] ?? columns[column].guide?.css,
                    ]))
            }
            return Markup.box("grid-row", cells).styled(["align-items": row.guide?.css]).keyed(item.node.id.number)
        }
        return Markup.box("grid", rows).styled(alignment.css).styled([
            "grid-template-columns": columns.map { $0.isWide ? "minmax(0, 1fr)" : "auto" }.joined(separator: " "),
            "column-gap": spacing.width.pixels, "row-gap": spacing.height.pixels,
        ])
    }
}

extension GridCell: WebModifier {
    func apply(to content: Markup) -> Markup {
        var content = content
        switch self {
        case .anchor(let anchor):
            return content.styled(["justify-self": anchor.x.nearestPlace, "align-self": anchor.y.nearestPlace])
        case .unsized(let axes):
            content.grows.subtract(axes)
            return content.styled(["justify-self": axes.contains(.horizontal) ? "stretch" : nil])
        case .span, .columnGuide: return content
        }
    }
}

extension RenderItem {
    fileprivate var span: Int {
        for case GridCell.span(let count) in modifiers { return min(max(count, 1), 1000) }
        return 1
    }
}
