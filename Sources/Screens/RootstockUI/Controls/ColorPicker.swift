/// A control for choosing a colour, through the browser's picker.
public struct ColorPicker<Label: View>: View {
    @Environment(\.controlContext) private var context
    private let selection: Binding<Color>
    private let supportsOpacity: Bool
    private let label: Label

    /// Creates a picker with any label. Browsers offer no opacity, so a colour keeps the one it has.
    public init(selection: Binding<Color>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
        self.selection = selection
        self.supportsOpacity = supportsOpacity
        self.label = label()
    }

    /// Creates a picker of a `CGColor`, with any label.
    public init(selection: Binding<CGColor>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
        let color = Binding(
            get: { Color(cgColor: selection.wrappedValue) }, set: { selection.wrappedValue = CGColor($0.components()) })
        self.init(selection: color, supportsOpacity: supportsOpacity, label: label)
    }

    /// Creates a picker with a title.
    public init(_ title: LocalizedStringKey, selection: Binding<Color>, supportsOpacity: Bool = true)
    where Label == Text { self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(title) } }

    /// Creates a picker with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<Color>, supportsOpacity: Bool = true)
    where Label == Text { self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(title) } }

    /// Creates a picker of a `CGColor`, with a title.
    public init(_ title: LocalizedStringKey, selection: Binding<CGColor>, supportsOpacity: Bool = true)
    where Label == Text { self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(title) } }

    /// Creates a picker of a `CGColor`, with a title.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<CGColor>, supportsOpacity: Bool = true)
    where Label == Text { self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(title) } }

    /// The view's content.
    public var body: some View {
        let old = selection.wrappedValue.components()
        let bytes = [old.x, old.y, old.z].map { Int((fraction($0, of: 0, 1) * 255).rounded()) }
        let element = ColorPickerElement(text: String(format: "#%02x%02x%02x", arguments: bytes), context: context) {
            rgb in
            func part(_ shift: UInt32) -> Double { Double(rgb >> shift & 0xFF) / 255 }
            selection.wrappedValue = Color(
                red: part(16), green: part(8), blue: part(0), opacity: supportsOpacity && old.w > 0 ? old.w : 1)
        }
        ElementView(element) { label }
    }
}

/// Its value is written as `#rrggbb`.
package struct ColorPickerElement: ContextualControl {
    package let text: String
    package let context: ControlContext
    let set: (UInt32) -> Void

    package func value(of node: RenderNode) -> String? { text }

    package func handle(_ event: Event, node: RenderNode) {
        guard case .input(let text) = event, isEnabled, text.count == 7, let rgb = UInt32(text.dropFirst(), radix: 16)
        else { return }
        set(rgb)
    }
}
