import RootstockUI

/// A file that a person chose. Choosing the same file again makes a different item.
public struct PhotosPickerItem: Hashable, Sendable {
    private let id = UUID()
    private let data: Data

    init(data: Data) { self.data = data }

    /// Nil: a chosen file has no place in a photo library.
    public var itemIdentifier: String? { nil }

    /// The type of the file. Whatever is not a picture that `UIImage` reads counts as a video.
    public var supportedContentTypes: [UTType] {
        [UIImage(data: data)?.mediaType.flatMap { UTType(mimeType: $0) } ?? .movie]
    }

    /// Returns the file as a value of the given type, or nil if that type cannot be made from such a file.
    public func loadTransferable<T: Transferable>(type: T.Type) async throws -> sending T? {
        let offered = supportedContentTypes
        guard
            let match = T.importedContentTypes().first(where: { wanted in offered.contains { $0.conforms(to: wanted) } }
            )
        else { return nil }
        nonisolated(unsafe) let value = try await T(importing: data, contentType: match)
        return value
    }

    /// Passes the file to a closure, on any thread, as a value of the given type.
    @discardableResult @preconcurrency
    public func loadTransferable<T: Transferable & SendableMetatype>(
        type: T.Type, completionHandler: @escaping @Sendable (Result<T?, any Error>) -> Void
    ) -> Progress {
        let progress = Progress(totalUnitCount: 1)
        Task {
            do {
                completionHandler(.success(try await loadTransferable(type: type)))
            } catch {
                completionHandler(.failure(error))
            }
            progress.completedUnitCount = 1
        }
        return progress
    }

    /// Whether two items come from the same choice.
    public static func == (lhs: Self, rhs: Self) -> Bool { lhs.id == rhs.id }

    /// Hashes the item's identity.
    public func hash(into hasher: inout Hasher) { hasher.combine(id) }
}
