import RootstockSupport

extension View {
    /// Downloads a document when a binding becomes true. The completion gets a copy in the app's temporary folder.
    public func fileExporter<D: FileDocument>(
        isPresented: Binding<Bool>, document: D?, contentType: UTType, defaultFilename: String? = nil,
        onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) -> some View {
        attaching {
            Exporter(isPresented: isPresented, item: document, onCompletion: onCompletion) {
                (fileName(defaultFilename, contentType), try $0.contents(as: contentType))
            }
        }
    }

    /// Downloads a document as the first of some types. A page does not learn whether the person cancels.
    public func fileExporter<D: FileDocument>(
        isPresented: Binding<Bool>, document: D?, contentTypes: [UTType] = [], defaultFilename: String? = nil,
        onCompletion: @escaping (Result<URL, any Error>) -> Void, onCancellation: @escaping () -> Void = {}
    ) -> some View {
        fileExporter(
            isPresented: isPresented, document: document,
            contentType: contentTypes.first ?? D.writableContentTypes.first ?? .data, defaultFilename: defaultFilename,
            onCompletion: onCompletion)
    }

    /// Downloads a transferable value when a binding becomes true.
    public func fileExporter<T: Transferable>(
        isPresented: Binding<Bool>, item: T?, contentTypes: [UTType] = [], defaultFilename: String? = nil,
        onCompletion: @escaping (Result<URL, any Error>) -> Void, onCancellation: @escaping () -> Void = {}
    ) -> some View {
        attaching {
            Exporter(isPresented: isPresented, item: item, onCompletion: onCompletion) { item in
                let name = fileName(
                    defaultFilename ?? item.suggestedFilename, contentTypes.first ?? T.exportedContentTypes().first)
                return (name, try await item.exported(as: contentTypes.first))
            }
        }
    }
}

/// A name with the extension of its type.
func fileName(_ name: String?, _ type: UTType?) -> String {
    let name = name.flatMap { $0.isEmpty ? nil : $0 } ?? "Untitled"
    return type?.preferredFilenameExtension.flatMap { name.hasSuffix(".\($0)") ? nil : "\(name).\($0)" } ?? name
}

private struct Exporter<Item>: View {
    @Environment(\.window) private var window
    let isPresented: Binding<Bool>
    let item: Item?
    let onCompletion: (Result<URL, any Error>) -> Void
    let file: @MainActor (Item) async throws -> (name: String, data: Data)

    var body: some View {
        EmptyView().onChange(of: isPresented.wrappedValue && item != nil, initial: true) { _, isDue in
            guard isDue, let item else { return }
            Task {
                isPresented.wrappedValue = false
                do {
                    let (name, data) = try await file(item)
                    window?.ask(.download(name: name, data: data))
                    onCompletion(.success(try TemporaryFiles.write(data, named: name)))
                } catch {
                    onCompletion(.failure(error))
                }
            }
        }
    }
}
