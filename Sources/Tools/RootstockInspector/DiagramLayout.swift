import RootstockData
import RootstockUI

/// Where a schema's boxes and lines go.
///
/// Connected models stand in columns by their distance from the best connected one. So a line stays within one gap
/// between columns, and crosses no box.
struct DiagramLayout {
    struct Box: Identifiable {
        let model: StoredModel
        let frame: CGRect

        var id: String { model.name }

        /// The middle of a relationship's line of text, or else of the heading.
        func level(of relationship: String?) -> CGFloat {
            let line = model.relationships.firstIndex { $0.name == relationship }
            return frame.minY + (line.map { headingHeight + (CGFloat($0) + 0.5) * lineHeight } ?? headingHeight / 2)
        }
    }

    struct End {
        let point: CGPoint
        /// 1 if the line leaves its box to the right, and -1 if to the left.
        let direction: CGFloat
        let isMany: Bool
    }

    struct Line {
        let ends: (End, End)
        let isInheritance: Bool
    }

    static let boxWidth: CGFloat = 240
    static let headingHeight: CGFloat = 32
    static let lineHeight: CGFloat = 20
    static let gap = CGSize(width: 80, height: 28)

    private(set) var boxes: [Box] = []
    private(set) var lines: [Line] = []

    init(_ schema: StoredSchema) {
        var groups = Self.groups(in: schema)
        // Lone models share a row.
        let lone = groups.filter { $0.joined().count == 1 }.flatMap { $0.joined() }
        groups.removeAll { $0.joined().count == 1 }
        groups.append((0..<3).map { column in lone.indices.filter { $0 % 3 == column }.map { lone[$0] } })
        for group in groups { place(group) }
        for box in boxes { connect(box, in: schema) }
    }

    var size: CGSize {
        CGSize(
            width: (boxes.map(\.frame.maxX).max() ?? 0) + Self.gap.width, height: boxes.map(\.frame.maxY).max() ?? 0)
    }

    /// The columns of each set of connected models.
    private static func groups(in schema: StoredSchema) -> [[[StoredModel]]] {
        func mentions(_ one: StoredModel, _ other: StoredModel) -> Bool {
            one.parent == other.name || one.relationships.contains { $0.destination == other.name }
        }
        func neighbours(of model: StoredModel) -> [StoredModel] {
            schema.models.filter { mentions(model, $0) || mentions($0, model) }
        }
        var placed: Set<String> = []
        var groups: [[[StoredModel]]] = []
        let ranked = schema.models.map { ($0, neighbours(of: $0).count) }.sorted { $0.1 > $1.1 }
        for (first, _) in ranked where placed.insert(first.name).inserted {
            let columns = sequence(first: [first]) { column in
                let next = column.flatMap(neighbours).filter { placed.insert($0.name).inserted }
                return next.isEmpty ? nil : next
            }
            groups.append(Array(columns))
        }
        return groups
    }

    private mutating func place(_ columns: [[StoredModel]]) {
        let top = boxes.isEmpty ? 0 : size.height + Self.gap.height
        for (index, column) in columns.enumerated() {
            var corner = CGPoint(x: CGFloat(index) * (Self.boxWidth + Self.gap.width), y: top)
            for model in column {
                let count = model.relationships.count + model.attributes.count
                let height = Self.headingHeight + CGFloat(count) * Self.lineHeight + 6
                boxes.append(
                    Box(model: model, frame: CGRect(origin: corner, size: CGSize(width: Self.boxWidth, height: height)))
                )
                corner.y += height + Self.gap.height
            }
        }
    }

    private mutating func connect(_ box: Box, in schema: StoredSchema) {
        func end(at own: Box, facing other: Box, relationship: String? = nil, isMany: Bool = false) -> End {
            let isLeft = other.frame.minX < own.frame.minX
            let point = CGPoint(x: isLeft ? own.frame.minX : own.frame.maxX, y: own.level(of: relationship))
            return End(point: point, direction: isLeft ? -1 : 1, isMany: isMany)
        }
        if let parent = boxes.first(where: { $0.id == box.model.parent }) {
            lines.append(Line(ends: (end(at: box, facing: parent), end(at: parent, facing: box)), isInheritance: true))
        }
        for relationship in box.model.relationships {
            guard let other = boxes.first(where: { $0.id == relationship.destination }) else { continue }
            let inverse = schema.inverse(of: relationship)
            // A relationship and its inverse are one line.
            if let inverse, (other.id, inverse.name) < (box.id, relationship.name) { continue }
            let start = end(at: box, facing: other, relationship: relationship.name, isMany: inverse?.isToMany == true)
            let finish = end(at: other, facing: box, relationship: inverse?.name, isMany: relationship.isToMany)
            lines.append(Line(ends: (start, finish), isInheritance: false))
        }
    }
}
