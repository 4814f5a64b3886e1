/// A label that shows and hides views. In a list they are indented rows.
public struct DisclosureGroup<Label: View, Content: View>: View {
    @State private var ownState = false
    private let isExpanded: Binding<Bool>?
    private let content: () -> Content
    private let label: Label

    /// Creates a group with any label. Without a binding it starts closed.
    public init(
        isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content, @ViewBuilder label: () -> Label
    ) {
        self.isExpanded = isExpanded
        self.content = content
        self.label = label()
    }

    /// Creates a group with a title. Without a binding it starts closed.
    public init(
        _ title: LocalizedStringKey, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content
    ) where Label == Text { self.init(isExpanded: isExpanded, content: content) { Text(title) } }

    /// Creates a group with a title. Without a binding it starts closed.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content
    ) where Label == Text { self.init(isExpanded: isExpanded, content: content) { Text(title) } }

    /// The view's content.
    public var body: some View {
        let configuration = DisclosureGroupStyleConfiguration(
            label: _StylePart(label), content: _StylePart(DeferredView(content: content)),
            isExpanded: isExpanded ?? $ownState)
        Styled(configuration: configuration) { StandardDisclosure(configuration: $0) }
    }
}

/// A look for disclosure groups.
@MainActor @preconcurrency
public protocol DisclosureGroupStyle {
    /// The type of a group's view.
    associatedtype Body: View
    /// What a style knows of a group.
    typealias Configuration = DisclosureGroupStyleConfiguration
    /// Makes the view for one group.
    @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

/// What a ``DisclosureGroupStyle`` knows of a group.
public struct DisclosureGroupStyleConfiguration {
    /// The type of the label.
    public typealias Label = _StylePart
    /// The type of the content.
    public typealias Content = _StylePart

    /// The label.
    public let label: Label
    /// The views to show and hide.
    public let content: Content
    /// Whether they show.
    @Binding public var isExpanded: Bool
}

/// A label with a chevron.
public struct AutomaticDisclosureGroupStyle: DisclosureGroupStyle {
    /// Creates the style.
    public nonisolated init() {}

    /// Makes the view for one control.
    public func makeBody(configuration: Configuration) -> some View { StandardDisclosure(configuration: configuration) }
}

extension DisclosureGroupStyle where Self == AutomaticDisclosureGroupStyle {
    /// A label with a chevron.
    public static var automatic: Self { Self() }
}

extension View {
    /// Sets the look of the disclosure groups in this view.
    public func disclosureGroupStyle(_ style: some DisclosureGroupStyle) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }
}

private struct StandardDisclosure: View {
    @Environment(\.containerKind) private var containerKind
    let configuration: DisclosureGroupStyleConfiguration

    var body: some View {
        if containerKind == .list {
            Disclosure(isExpanded: configuration.$isExpanded, label: configuration.label)
            if configuration.isExpanded { configuration.content.marked(RowOption.indented) }
        } else {
            VStack {
                Disclosure(isExpanded: configuration.$isExpanded, label: configuration.label)
                if configuration.isExpanded { configuration.content }
            }
        }
    }
}

/// The control that opens and closes a group or a section.
struct Disclosure<Label: View>: View {
    @Environment(\.controlContext) private var context
    let isExpanded: Binding<Bool>
    let label: Label

    var body: some View {
        ElementView(DisclosureElement(isExpanded: isExpanded.wrappedValue, context: context, binding: isExpanded)) {
            label
        }
    }
}

package struct DisclosureElement: ContextualControl {
    package let isExpanded: Bool
    package let context: ControlContext
    let binding: Binding<Bool>

    package func handle(_ event: Event, node: RenderNode) {
        if case .activate = event, isEnabled { binding.wrappedValue = !isExpanded }
    }
}

/// A tree of views, in which each element with children is a disclosure group.
public struct OutlineGroup<Data: RandomAccessCollection, ID: Hashable, Parent: View, Leaf, Subgroup>: View {
    private let elements: [Data.Element]
    private let id: KeyPath<Data.Element, ID>
    private let children: KeyPath<Data.Element, Data?>
    private let content: (Data.Element) -> Parent

    /// The view's content.
    public var body: some View {
        ForEach(elements, id: id) { element in
            if let branch = element[keyPath: children] {
                DisclosureGroup {
                    AnyView(Self(elements: Array(branch), id: id, children: children, content: content))
                } label: {
                    content(element)
                }
            } else {
                content(element)
            }
        }
    }
}

extension OutlineGroup where Leaf == Parent, Subgroup == Never {
    /// Shows trees whose elements are identified by a key path.
    public init(
        _ data: Data, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
        @ViewBuilder content: @escaping (Data.Element) -> Leaf
    ) { self.init(elements: Array(data), id: id, children: children, content: content) }

    /// Shows trees of identifiable elements.
    public init(
        _ data: Data, children: KeyPath<Data.Element, Data?>, @ViewBuilder content: @escaping (Data.Element) -> Leaf
    ) where Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(data, id: \.id, children: children, content: content)
    }

    /// Shows one tree of identifiable elements.
    public init<Element: Identifiable>(
        _ root: Element, children: KeyPath<Element, Data?>, @ViewBuilder content: @escaping (Element) -> Leaf
    ) where Element == Data.Element, ID == Element.ID {
        self.init(elements: [root], id: \.id, children: children, content: content)
    }
}
