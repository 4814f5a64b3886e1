private import FoundationNetworking

/// How far the loading of an image has come.
public enum AsyncImagePhase: Sendable {
    case empty
    case success(Image)
    case failure(any Error)

    /// The image, once it is loaded.
    public var image: Image? {
        if case .success(let image) = self { image } else { nil }
    }

    /// Why the image could not be loaded.
    public var error: (any Error)? {
        if case .failure(let error) = self { error } else { nil }
    }
}

/// An image from a web or file address. The app fetches it, so the page still loads nothing from elsewhere.
public struct AsyncImage<Content: View>: View {
    @State private var result: (url: URL, phase: AsyncImagePhase)?
    private let url: URL?
    private let scale: CGFloat
    private var transaction = Transaction()
    private let content: (AsyncImagePhase) -> AnyView

    /// Shows a grey area, and then the image.
    public init(url: URL?, scale: CGFloat = 1) where Content == Image {
        self.url = url
        self.scale = scale
        content = { $0.image.map { AnyView($0) } ?? AnyView(Color(uiColor: .secondarySystemFill)) }
    }

    /// Shows a placeholder, and then a view of the image.
    public init<I: View, P: View>(
        url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> I,
        @ViewBuilder placeholder: @escaping () -> P
    ) where Content == _ConditionalContent<I, P> {
        self.init(url: url, scale: scale) { phase in
            if let image = phase.image { content(image) } else { placeholder() }
        }
    }

    /// Shows a view for each phase of the loading.
    public init(
        url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
        @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
    ) {
        self.transaction = transaction
        self.url = url
        self.scale = scale
        self.content = { AnyView(content($0)) }
    }

    /// The view's content.
    public var body: some View {
        content(result.flatMap { $0.url == url ? $0.phase : nil } ?? .empty).task(id: url) {
            guard let url, result?.url != url else { return }
            let phase = await loadImage(at: url, scale: scale)
            if !Task.isCancelled { withTransaction(transaction) { result = (url, phase) } }
        }
    }
}

@concurrent
private func loadImage(at url: URL, scale: CGFloat) async -> AsyncImagePhase {
    do {
        guard url.isFileURL || ["http", "https"].contains(url.scheme?.lowercased()) else {
            throw URLError(.unsupportedURL)
        }
        let data = url.isFileURL ? try Data(contentsOf: url) : try await URLSession.shared.data(from: url).0
        guard let image = UIImage(data: data, scale: scale) else { throw URLError(.cannotDecodeContentData) }
        return .success(Image(uiImage: image))
    } catch {
        return .failure(error)
    }
}
