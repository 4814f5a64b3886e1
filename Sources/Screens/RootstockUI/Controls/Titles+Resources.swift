// Titles that are `LocalizedStringResource`s, and icons from the asset catalog.

extension Button {
    /// Creates a button with a localized title.
    @preconcurrency @_disfavoredOverload
    public init(_ title: LocalizedStringResource, role: ButtonRole? = nil, action: @escaping @MainActor () -> Void)
    where Label == Text { self.init(role: role, action: action) { Text(title) } }

    /// Creates a button with a localized title and a symbol.
    @preconcurrency @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, systemImage: String, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) where Label == RootstockUI.Label<Text, Image> {
        self.init(role: role, action: action) { Label(title, systemImage: systemImage) }
    }

    /// Creates a button with a title and a picture.
    @preconcurrency
    public init(
        _ title: LocalizedStringKey, image: ImageResource, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) where Label == RootstockUI.Label<Text, Image> {
        self.init(role: role, action: action) { Label(title, image: image) }
    }

    /// Creates a button with a title and a picture.
    @_disfavoredOverload
    @preconcurrency
    public init(
        _ title: some StringProtocol, image: ImageResource, role: ButtonRole? = nil,
        action: @escaping @MainActor () -> Void
    ) where Label == RootstockUI.Label<Text, Image> {
        self.init(role: role, action: action) { Label(title, image: image) }
    }
}

extension Tab where Label == RootstockUI.Label<Text, Image> {
    /// Creates a tab with a title, a picture and a value.
    public init(
        _ title: LocalizedStringKey, image: String, value: Value, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) { self.init(value: value, role: role, content: content) { Label(title, image: image) } }

    /// Creates a tab with a title, a picture and a value.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, image: String, value: Value, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) { self.init(value: value, role: role, content: content) { Label(title, image: image) } }

    /// Creates a tab with a title and a picture.
    public init(_ title: LocalizedStringKey, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content)
    where Value == Never {
        self.init(role: role, content: content) { Label(title, image: image) }
    }

    /// Creates a tab with a title and a picture.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content)
    where Value == Never {
        self.init(role: role, content: content) { Label(title, image: image) }
    }

    /// Creates a tab with a localized title, a symbol and a value.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, systemImage: String, value: Value, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) { self.init(value: value, role: role, content: content) { Label(title, systemImage: systemImage) } }
}

extension Section where Parent == Text, Content: View, Footer == EmptyView {
    /// Creates a section with a localized title.
    @MainActor @preconcurrency @_disfavoredOverload
    public init(_ title: LocalizedStringResource, @ViewBuilder content: () -> Content) {
        self.init(header: Text(title), content: content)
    }
}

extension TextField where Label == Text {
    /// Creates a text field with a localized title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal)
    { self.init(text: text, prompt: prompt, axis: axis) { Text(title) } }
}

extension Toggle where Label == Text {
    /// Creates a toggle with a localized title.
    @_disfavoredOverload
    public init(_ title: LocalizedStringResource, isOn: Binding<Bool>) { self.init(isOn: isOn) { Text(title) } }
}

extension Picker where Label == Text {
    /// Creates a picker with a localized title.
    @_disfavoredOverload
    public init(
        _ title: LocalizedStringResource, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content
    ) { self.init(selection: selection, content: content) { Text(title) } }
}

extension ContentUnavailableView
where Label == RootstockUI.Label<Text, Image>, Description == Text?, Actions == EmptyView {
    /// Creates the view from a title, a picture and a description.
    public init(_ title: LocalizedStringKey, image name: String, description: Text? = nil) {
        self.init(label: { Label(title, image: name) }, description: { description })
    }

    /// Creates the view from a title, a picture and a description.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, image name: String, description: Text? = nil) {
        self.init(label: { Label(title, image: name) }, description: { description })
    }
}

extension View {
    /// Sets the title of the screen.
    @_disfavoredOverload
    public func navigationTitle(_ title: LocalizedStringResource) -> some View { navigationTitle(Text(title)) }

    /// Names the view for screen readers.
    @_disfavoredOverload
    public func accessibilityLabel(_ label: LocalizedStringResource) -> some View { accessibilityLabel(Text(label)) }
}
