/// Windows with the same content and separate state. Each browser tab is one.
public struct WindowGroup<Content: View>: Scene {
    private var element: SceneElement

    /// Creates a window group. `openWindow` finds it by its identifier.
    public init(id: String? = nil, @ViewBuilder content: @escaping () -> Content) {
        element = SceneElement(id: id) { _ in AnyView(DeferredView(content: content)) }
    }

    /// Creates a window group with a title.
    public init(_ title: LocalizedStringKey, id: String? = nil, @ViewBuilder content: @escaping () -> Content) {
        self.init(id: id, content: content)
        element.title = Text(title).string
    }

    /// Creates a window group with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, id: String? = nil, @ViewBuilder content: @escaping () -> Content) {
        self.init(id: id, content: content)
        element.title = Text(title).string
    }

    /// Creates a window group with a title.
    public init(_ title: Text, id: String? = nil, @ViewBuilder content: @escaping () -> Content) {
        self.init(id: id, content: content)
        element.title = title.string
    }

    /// Creates a group of windows that each show a value.
    public init<D: Codable & Hashable>(
        id: String? = nil, for type: D.Type, @ViewBuilder content: @escaping (Binding<D?>) -> Content
    ) {
        element = SceneElement(id: id, valueType: type) { AnyView(ValueWindow(value: $0 as? D, content: content)) }
    }

    /// Creates a titled group of windows that each show a value.
    public init<D: Codable & Hashable>(
        _ title: LocalizedStringKey, id: String? = nil, for type: D.Type,
        @ViewBuilder content: @escaping (Binding<D?>) -> Content
    ) {
        self.init(id: id, for: type, content: content)
        element.title = Text(title).string
    }

    /// Creates a titled group of windows that each show a value.
    @_disfavoredOverload
    public init<D: Codable & Hashable>(
        _ title: some StringProtocol, id: String? = nil, for type: D.Type,
        @ViewBuilder content: @escaping (Binding<D?>) -> Content
    ) {
        self.init(id: id, for: type, content: content)
        element.title = Text(title).string
    }

    /// Creates a group of windows that each show a value, or a default one.
    public init<D: Codable & Hashable>(
        id: String? = nil, for type: D.Type = D.self, @ViewBuilder content: @escaping (Binding<D>) -> Content,
        defaultValue: @escaping () -> D
    ) {
        element = SceneElement(id: id, valueType: type) {
            AnyView(ValueWindow(value: $0 as? D ?? defaultValue(), content: content))
        }
    }

    /// The content.
    public var body: some Scene { ViewScene(ElementView(element)) }
}

private struct ValueWindow<Value, Content: View>: View {
    @State var value: Value
    let content: (Binding<Value>) -> Content

    var body: Content { content($value) }
}

/// A window that `openWindow` opens by its identifier, in a tab of its own.
public struct Window<Content: View>: Scene {
    private let group: WindowGroup<Content>

    /// Creates a window.
    public init(_ title: LocalizedStringKey, id: String, @ViewBuilder content: @escaping () -> Content) {
        group = WindowGroup(title, id: id, content: content)
    }

    /// Creates a window.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, id: String, @ViewBuilder content: @escaping () -> Content) {
        group = WindowGroup(title, id: id, content: content)
    }

    /// Creates a window.
    public init(_ title: Text, id: String, @ViewBuilder content: @escaping () -> Content) {
        group = WindowGroup(title, id: id, content: content)
    }

    /// The content.
    public var body: some Scene { group }
}

/// A window for tools. In a browser it is a tab like any other.
public typealias UtilityWindow = Window

/// Runs a closure as a body of its own, so that each window makes its own views and objects.
struct DeferredView<Content: View>: View {
    let content: () -> Content

    var body: Content { content() }
}

/// The root of a render tree. It takes whatever nothing below has claimed.
package struct WindowElement: Element {
    package func claims(_ hoisted: any Element) -> Bool { true }
}

/// A problem that the person using the app must know of, shown above everything else. Its children are buttons.
package struct NoticeElement: Element, ReadByContainer {
    package let message: String
    package let isUrgent: Bool

    package init(message: String, isUrgent: Bool = true) {
        self.message = message
        self.isUrgent = isUrgent
    }
}
