/// One preview, as `rootstock preview` writes it in place of `#Preview`.
@MainActor
public struct _PreviewEntry {
    fileprivate let name: String?
    fileprivate let makeView: () -> AnyView

    /// Takes the arguments of `#Preview`.
    public init(_ name: String? = nil, traits: PreviewTrait<Preview.ViewTraits>..., body: @escaping () -> some View) {
        self.name = name
        makeView = { traits.reduce(AnyView(body())) { $1.apply($0) } }
    }
}

/// Shows one preview at a time, under a picker of them all.
public struct _PreviewGallery: View {
    @State private var selection = 0
    private let previews: [(title: String, entry: _PreviewEntry)]

    /// Takes the previews of each file.
    public init(_ files: [(name: String, previews: [_PreviewEntry])]) {
        previews = files.flatMap { file in
            file.previews.enumerated().map { index, entry in
                let name = entry.name ?? (file.previews.count > 1 ? "\(index + 1)" : nil)
                return (name.map { "\(file.name): \($0)" } ?? file.name, entry)
            }
        }
    }

    /// The view's content.
    public var body: some View {
        VStack(spacing: 0) {
            Picker("Preview", selection: $selection) {
                ForEach(previews.indices, id: \.self) { Text(verbatim: previews[$0].title).tag($0) }
            }
            .padding(8)
            Divider()
            if previews.indices.contains(selection) {
                VStack { previews[selection].entry.makeView() }
                    .frame(maxWidth: .infinity, maxHeight: .infinity).id(selection)
            }
        }
    }
}
