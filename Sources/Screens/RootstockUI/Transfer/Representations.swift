import RootstockSupport

/// A value as bytes.
public struct DataRepresentation<Item>: TransferRepresentation {
    /// The form.
    public let _forms: [_TransferForm<Item>]

    /// A form for both ways.
    public init(
        contentType: UTType, exporting: @escaping @Sendable (Item) async throws -> Data,
        importing: @escaping @Sendable (Data) async throws -> Item
    ) {
        _forms = [_TransferForm(contentType: contentType, export: exporting, read: importing)]
    }

    /// A form for export only.
    public init(exportedContentType: UTType, exporting: @escaping @Sendable (Item) async throws -> Data) {
        _forms = [_TransferForm(contentType: exportedContentType, export: exporting)]
    }

    /// A form for import only.
    public init(importedContentType: UTType, importing: @escaping @Sendable (Data) async throws -> Item) {
        _forms = [_TransferForm(contentType: importedContentType, read: importing)]
    }
}

/// A value as what an encoder makes of it, by default JSON.
public struct CodableRepresentation<Item: Codable>: TransferRepresentation {
    /// The form.
    public let _forms: [_TransferForm<Item>]

    /// A form in JSON.
    public init(for itemType: Item.Type = Item.self, contentType: UTType) {
        self.init(contentType: contentType, encoder: JSONEncoder(), decoder: JSONDecoder())
    }

    /// A form in the format of an encoder and a decoder.
    public init<Encoder: TopLevelEncoder, Decoder: TopLevelDecoder>(
        for itemType: Item.Type = Item.self, contentType: UTType, encoder: Encoder, decoder: Decoder
    ) where Encoder.Output == Data, Decoder.Input == Data {
        _forms = [
            _TransferForm(
                contentType: contentType, export: { try encoder.encode($0) },
                read: { try decoder.decode(Item.self, from: $0) })
        ]
    }
}

/// A value as another transferable value.
public struct ProxyRepresentation<Item, Proxy: Transferable>: TransferRepresentation {
    /// The forms of the other value.
    public let _forms: [_TransferForm<Item>]

    /// A form for both ways.
    public init(
        exporting: @escaping @Sendable (Item) throws -> Proxy, importing: @escaping @Sendable (Proxy) throws -> Item
    ) {
        _forms = Self(exporting: exporting)._forms + Self(importing: importing)._forms
    }

    /// A form for export only.
    public init(exporting: @escaping @Sendable (Item) throws -> Proxy) {
        _forms = Proxy.forms.map { form in
            _TransferForm(
                contentType: form.contentType, export: form.export.map { export in { try await export(exporting($0)) } }
            )
        }
    }

    /// A form for import only.
    @_disfavoredOverload
    public init(importing: @escaping @Sendable (Proxy) throws -> Item) {
        _forms = Proxy.forms.map { form in
            _TransferForm(
                contentType: form.contentType, read: form.read.map { read in { try await importing(read($0)) } })
        }
    }
}

/// A file that holds an exported value.
public struct SentTransferredFile: Sendable {
    /// Where the file is.
    public let file: URL

    /// Names the file.
    public init(_ file: URL, allowAccessingOriginalFile: Bool = false) { self.file = file }
}

/// A file to import a value from. It is removed once the value is made.
public struct ReceivedTransferredFile: Sendable {
    /// Where the file is.
    public let file: URL
}

/// A value as a file.
public struct FileRepresentation<Item>: TransferRepresentation {
    /// The form.
    public let _forms: [_TransferForm<Item>]

    /// A form for both ways.
    public init(
        contentType: UTType, shouldAttemptToOpenInPlace: Bool = false,
        exporting: @escaping @Sendable (Item) async throws -> SentTransferredFile,
        importing: @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
    ) {
        _forms =
            Self(exportedContentType: contentType, exporting: exporting)._forms
            + Self(importedContentType: contentType, importing: importing)._forms
    }

    /// A form for export only.
    public init(
        exportedContentType: UTType, shouldAllowToOpenInPlace: Bool = false,
        exporting: @escaping @Sendable (Item) async throws -> SentTransferredFile
    ) {
        _forms = [
            _TransferForm(contentType: exportedContentType, export: { try await Data(contentsOf: exporting($0).file) })
        ]
    }

    /// A form for import only.
    public init(
        importedContentType: UTType, shouldAttemptToOpenInPlace: Bool = false,
        importing: @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
    ) {
        let read = { (data: Data) async throws -> Item in
            let file = try TemporaryFiles.write(data, named: fileName(UUID().uuidString, importedContentType))
            defer { try? FileManager.default.removeItem(at: file.deletingLastPathComponent()) }
            return try await importing(ReceivedTransferredFile(file: file))
        }
        _forms = [_TransferForm(contentType: importedContentType, read: read)]
    }
}
