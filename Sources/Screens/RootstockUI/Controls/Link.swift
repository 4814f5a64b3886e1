/// A control that opens an address in a new tab.
public struct Link<Label: View>: View {
    @Environment(\.openURL) private var openURL
    private let destination: URL
    private let label: Label

    /// Creates a link with any label.
    public init(destination: URL, @ViewBuilder label: () -> Label) {
        self.destination = destination
        self.label = label()
    }

    /// Creates a link with a title.
    public init(_ title: LocalizedStringKey, destination: URL) where Label == Text {
        self.init(destination: destination) { Text(title) }
    }

    /// Creates a link with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, destination: URL) where Label == Text {
        self.init(destination: destination) { Text(title) }
    }

    /// The view's content.
    public var body: some View {
        if openURL.handler == nil, destination.isSafeToOpen {
            Button(link: .address(destination)) {
                openURL(destination)
            } label: {
                label
            }
        } else {
            Button {
                openURL(destination)
            } label: {
                label
            }
        }
    }
}
