/// A value that is read from a file and written to one.
@preconcurrency
public protocol FileDocument: Sendable {
    /// The file to read.
    typealias ReadConfiguration = FileDocumentReadConfiguration
    /// The kind of file to write.
    typealias WriteConfiguration = FileDocumentWriteConfiguration

    /// The kinds of file that it reads.
    static var readableContentTypes: [UTType] { get }
    /// The kinds of file that it writes.
    static var writableContentTypes: [UTType] { get }
    /// Reads a file.
    init(configuration: ReadConfiguration) throws
    /// Makes the contents of a file.
    func fileWrapper(configuration: WriteConfiguration) throws -> FileWrapper
}

extension FileDocument {
    /// The kinds of file that it reads.
    public static var writableContentTypes: [UTType] { readableContentTypes }

    package func contents(as type: UTType) throws -> Data {
        guard
            let data = try fileWrapper(configuration: WriteConfiguration(contentType: type, existingFile: nil))
                .regularFileContents
        else { throw CocoaError(.fileWriteUnsupportedScheme) }
        return data
    }
}

/// The file that a document reads.
public struct FileDocumentReadConfiguration {
    /// The kind of file.
    public let contentType: UTType
    /// Its contents.
    public let file: FileWrapper

    package init(contentType: UTType, data: Data) {
        self.contentType = contentType
        file = FileWrapper(regularFileWithContents: data)
    }
}

/// The file that a document writes.
public struct FileDocumentWriteConfiguration {
    /// The kind of file.
    public let contentType: UTType
    /// The file being replaced, if any.
    public let existingFile: FileWrapper?
}

/// The contents of one file, in memory. Linux's Foundation has no such class.
public final class FileWrapper {
    /// The bytes.
    public let regularFileContents: Data?
    /// The name to save it under.
    public var preferredFilename: String?
    /// The name that it was read from.
    public var filename: String?
    /// Whether it holds bytes.
    public var isRegularFile: Bool { regularFileContents != nil }

    /// Wraps bytes.
    public init(regularFileWithContents contents: Data) { regularFileContents = contents }

    /// Reads a file.
    public init(url: URL, options: ReadingOptions = []) throws {
        regularFileContents = try Data(contentsOf: url)
        (filename, preferredFilename) = (url.lastPathComponent, url.lastPathComponent)
    }

    /// When a file is read. Here it always is at once.
    public struct ReadingOptions: OptionSet, Sendable {
        /// The bits of the set.
        public let rawValue: Int

        /// Creates a set from its bits.
        public init(rawValue: Int) { self.rawValue = rawValue }

        /// At once.
        public static let immediate = Self(rawValue: 1 << 0)
        /// Into memory.
        public static let withoutMapping = Self(rawValue: 1 << 1)
    }
}
