/// A group of rows, with an optional header and footer.
public struct Section<Parent, Content, Footer> {
    private let header: Parent
    private let content: Content
    private let footer: Footer
}

extension Section: View where Parent: View, Content: View, Footer: View {
    /// Creates a section with a header and a footer.
    public init(
        @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent, @ViewBuilder footer: () -> Footer
    ) {
        self.init(header: header(), content: content(), footer: footer())
    }

    /// Creates a section with a header.
    public init(@ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent) where Footer == EmptyView {
        self.init(header: header(), content: content(), footer: EmptyView())
    }

    /// Creates a section with a footer.
    public init(@ViewBuilder content: () -> Content, @ViewBuilder footer: () -> Footer) where Parent == EmptyView {
        self.init(header: EmptyView(), content: content(), footer: footer())
    }

    /// Creates a section of rows alone.
    public init(@ViewBuilder content: () -> Content) where Parent == EmptyView, Footer == EmptyView {
        self.init(header: EmptyView(), content: content(), footer: EmptyView())
    }

    /// Creates a section with a header.
    public init(header: Parent, @ViewBuilder content: () -> Content) where Footer == EmptyView {
        self.init(header: header, content: content(), footer: EmptyView())
    }

    /// Creates a section with a title.
    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content)
    where Parent == Text, Footer == EmptyView {
        self.init(header: Text(titleKey), content: content)
    }

    /// Creates a section with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content)
    where Parent == Text, Footer == EmptyView {
        self.init(header: Text(title), content: content)
    }

    /// The view's content.
    public var body: some View {
        ElementView(SectionElement()) {
            Slot.header { header }
            Slot.content { content }
            Slot.footer { footer }
        }
    }
}

package struct SectionElement: Element {}
