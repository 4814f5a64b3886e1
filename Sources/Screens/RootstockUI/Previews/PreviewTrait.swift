/// Declares a preview with traits.
@freestanding(declaration)
public macro Preview(
    _ name: String? = nil, traits: PreviewTrait<Preview.ViewTraits>,
    _ additionalTraits: PreviewTrait<Preview.ViewTraits>..., @ViewBuilder body: @escaping @MainActor () -> any View
) = #externalMacro(module: "RootstockMacros", type: "PreviewMacro")

/// Marks a dynamic property, such as `@State`, that is declared in the body of a `#Preview`.
@attached(peer)
public macro Previewable() = #externalMacro(module: "RootstockMacros", type: "PreviewableMacro")

/// The namespace of preview traits.
public enum Preview {
    /// The traits of a preview of a view.
    public enum ViewTraits {}
}

/// Surroundings that several previews share, such as a container of sample data.
@MainActor
public protocol PreviewModifier {
    /// What is made once for the previews.
    associatedtype Context = Void
    /// The type of the modified preview.
    associatedtype Body: View
    /// The preview being modified.
    typealias Content = PreviewModifierContent
    /// Makes what the previews share.
    static func makeSharedContext() async throws -> Context
    /// Returns the modified preview.
    @ViewBuilder func body(content: Content, context: Context) -> Body
}

extension PreviewModifier where Context == Void {
    /// Makes nothing.
    public static func makeSharedContext() async throws {}
}

/// Stands for the preview that a modifier is applied to.
public struct PreviewModifierContent: View {
    let content: AnyView

    /// The view's content.
    public var body: some View { content }
}

/// Something said about a preview.
@MainActor
public struct PreviewTrait<T> {
    /// Wraps the preview's view.
    var apply: (AnyView) -> AnyView = { $0 }
}

extension PreviewTrait where T == Preview.ViewTraits {
    /// Combines traits.
    public init(_ traits: PreviewTrait<T>...) { apply = { view in traits.reduce(view) { $1.apply($0) } } }

    /// Fills the window.
    public static var defaultLayout: Self { Self() }
    /// Takes the size of the view, in Xcode's canvas.
    public static var sizeThatFitsLayout: Self { Self() }
    /// Upright, in Xcode's canvas.
    public static var portrait: Self { Self() }
    /// Upside down, in Xcode's canvas.
    public static var portraitUpsideDown: Self { Self() }
    /// Turned left, in Xcode's canvas.
    public static var landscapeLeft: Self { Self() }
    /// Turned right, in Xcode's canvas.
    public static var landscapeRight: Self { Self() }

    /// Gives the view a fixed size.
    public static func fixedLayout(width: CGFloat, height: CGFloat) -> Self {
        Self { AnyView($0.frame(width: width, height: height)) }
    }

    /// Applies a preview modifier, once its context is ready.
    public static func modifier(_ modifier: some PreviewModifier) -> Self {
        Self { AnyView(ModifiedPreview(modifier: modifier, content: $0)) }
    }
}

private struct ModifiedPreview<Modifier: PreviewModifier>: View {
    @State private var context: Result<Modifier.Context, any Error>?
    @Embedded var modifier: Modifier
    let content: AnyView

    var body: some View {
        switch context {
        case .success(let context): modifier.body(content: PreviewModifierContent(content: content), context: context)
        case .failure(let error): Text(verbatim: "The preview's context could not be made: \(error)")
        case nil:
            EmptyView().task {
                do { context = .success(try await Modifier.makeSharedContext()) } catch { context = .failure(error) }
            }
        }
    }
}
