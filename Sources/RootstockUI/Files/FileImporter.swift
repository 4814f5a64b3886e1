extension View {
    /// Asks for a file while a binding is true. The app gets a copy in its temporary folder.
    public func fileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: [UTType],
        onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) -> some View {
        fileImporter(isPresented: isPresented, allowedContentTypes: allowedContentTypes, allowsMultipleSelection: false)
        { result in
            onCompletion(result.flatMap { $0.first.map(Result.success) ?? .failure(CocoaError(.fileNoSuchFile)) })
        }
    }

    /// Asks for files while a binding is true. The app gets copies in its temporary folder.
    public func fileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: [UTType], allowsMultipleSelection: Bool,
        onCompletion: @escaping (Result<[URL], any Error>) -> Void, onCancellation: @escaping () -> Void = {}
    ) -> some View {
        attaching {
            Presenter(isPresented: isPresented, form: .alert) {
                let chooser = FileChooserElement(
                    mediaTypes: allowedContentTypes.mediaTypes, allowsSeveral: allowsMultipleSelection, isEnabled: true
                ) { files, names in
                    isPresented.wrappedValue = false
                    let chosen = files.enumerated().prefix(allowsMultipleSelection ? .max : 1)
                    onCompletion(
                        Result { try chosen.map { try temporaryFile($1, named: names.dropFirst($0).first ?? "") } })
                }
                let choose = ElementView(chooser) { Text(allowsMultipleSelection ? "Choose Files" : "Choose File") }
                let cancel = Button("Cancel", role: .cancel) { onCancellation() }
                Question(
                    form: .alert, title: Text("Import"), message: EmptyView(), actions: TupleView((choose, cancel)))
            }
        }
    }
}

extension [UTType] {
    /// What a browser's file dialog should offer. Empty, for every file, if one of the types has no name there.
    fileprivate var mediaTypes: [String] {
        let families: [UTType: String] = [.image: "image/*", .audio: "audio/*", .movie: "video/*", .video: "video/*"]
        let names = map { type in
            [families[type], type.preferredMIMEType, type.preferredFilenameExtension.map { ".\($0)" }].compactMap { $0 }
        }
        return names.contains(where: \.isEmpty) ? [] : names.flatMap { $0 }
    }
}

/// Writes a file into a new private folder. The name comes from outside, so only its last component counts.
func temporaryFile(_ data: Data, named name: String) throws -> URL {
    let last = name.split { $0 == "/" || $0 == "\0" }.last.map(String.init) ?? ""
    let folder = URL.temporaryDirectory.appending(path: "rootstock-\(UUID().uuidString)", directoryHint: .isDirectory)
    try FileManager.default.createDirectory(
        at: folder, withIntermediateDirectories: true, attributes: [.posixPermissions: 0o700])
    let file = folder.appending(path: last.allSatisfy { $0 == "." } ? "Untitled" : last, directoryHint: .notDirectory)
    try data.write(to: file)
    return file
}
