/// A view for each element of a collection. State follows an element's identifier when it moves.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
    /// The elements.
    public var data: Data
    /// Makes the view for an element.
    public var content: (Data.Element) -> Content
    private let id: KeyPath<Data.Element, ID>
}

extension ForEach where Content: View {
    /// Shows elements that are identified by a key path.
    public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content)
    {
        self.data = data
        self.content = content
        self.id = id
    }

    /// Shows identifiable elements.
    public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
    where Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(data, id: \.id, content: content)
    }

    /// Shows a view for each number in a range.
    public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
    where Data == Range<Int>, ID == Int {
        self.init(data, id: \.self, content: content)
    }
}

extension ForEach: View, DynamicViewContent, _PrimitiveView, Primitive where Content: View {
    /// `ForEach` has no body.
    public typealias Body = Never

    /// Gives each row a body of its own, so that a change to one element runs only that row's closure.
    private struct Row: View {
        let element: Data.Element
        let content: (Data.Element) -> Content

        var body: Content { content(element) }
    }

    package func update(_ node: Node) {
        let ids = node.track { data.map { $0[keyPath: id] } }
        let rows = zip(ids, data).enumerated().map { offset, row -> (key: AnyHashable, view: any View) in
            let place = RowPlace(offset: offset) { [id] in row.1[keyPath: id] }
            return (lastingKey(for: row.0), Row(element: row.1, content: content).marked(place))
        }
        node.setChildren(keyed: rows)
    }
}

/// Where in a `ForEach` a view comes from.
struct RowPlace: RenderModifier {
    let offset: Int
    let id: () -> Any
}
