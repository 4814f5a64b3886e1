/// Scrolling rows, in one or more sections.
public struct List<SelectionValue: Hashable, Content: View>: View {
    private let content: Content

    /// The view's content.
    public var body: some View { ElementView(ListElement()) { content.environment(\.surroundings, .list) } }
}

extension List where SelectionValue == Never {
    /// Creates a list of the given rows and sections.
    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    /// Creates a list with a row for each identifiable element.
    public init<Data: RandomAccessCollection, RowContent: View>(
        _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
    ) where Content == ForEach<Data, Data.Element.ID, RowContent>, Data.Element: Identifiable {
        content = ForEach(data, content: rowContent)
    }

    /// Creates a list with a row for each element, identified by a key path.
    public init<Data: RandomAccessCollection, ID: Hashable, RowContent: View>(
        _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> RowContent
    ) where Content == ForEach<Data, ID, RowContent> {
        content = ForEach(data, id: id, content: rowContent)
    }

    /// Creates a list with a row for each number in a range.
    public init<RowContent: View>(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> RowContent)
    where Content == ForEach<Range<Int>, Int, RowContent> {
        content = ForEach(data, content: rowContent)
    }
}

/// Controls for entering data, laid out as a list.
public struct Form<Content: View>: View {
    private let content: Content

    /// Creates a form.
    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    /// The view's content.
    public var body: some View { List { content } }
}

package struct ListElement: Element {
    package func handle(_ event: Event, node: RenderNode) {
        guard case .delete(let id) = event else { return }
        node.children.rows.first { $0.node.id == id }?.deletion?()
    }
}
