/// Windows with the same content and separate state. Each browser tab is one.
public struct WindowGroup<Content: View>: Scene {
    private var title: String?
    private let content: () -> Content

    /// Creates a window group.
    public init(@ViewBuilder content: @escaping () -> Content) { self.content = content }

    /// Creates a window group with a title.
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: @escaping () -> Content) {
        self.init(titleKey.string, content: content)
    }

    /// Creates a window group with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: @escaping () -> Content) {
        self.title = String(title)
        self.content = content
    }

    /// The scene's content.
    public var body: some Scene {
        ViewScene(ElementView(WindowGroupElement(title: title, content: AnyView(DeferredView(content: content)))))
    }
}

/// Runs a closure as a body of its own, so that each window makes its own views and objects.
struct DeferredView<Content: View>: View {
    let content: () -> Content

    var body: Content { content() }
}

struct WindowGroupElement: Element {
    let title: String?
    let content: AnyView
}

/// The root of a render tree. It takes whatever nothing below has claimed.
package struct WindowElement: Element {
    package func claims(_ hoisted: any Element) -> Bool { true }
}

/// A problem that the person using the app must know of, shown above everything else.
package struct NoticeElement: Element {
    package let message: String

    package init(message: String) { self.message = message }
}
