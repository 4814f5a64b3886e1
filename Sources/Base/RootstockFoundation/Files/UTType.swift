/// A kind of file or data.
public struct UTType: Hashable, Sendable, Codable, CustomStringConvertible {
    /// The name of the type, in reverse DNS order.
    public let identifier: String
    /// The usual ending of a file's name.
    public let preferredFilenameExtension: String?
    /// The usual media type.
    public let preferredMIMEType: String?
    private let ancestors: [String]

    /// The identifier.
    public var description: String { identifier }

    private init(_ identifier: String, _ parent: UTType?, _ ending: String? = nil, _ mediaType: String? = nil) {
        self.identifier = identifier
        preferredFilenameExtension = ending
        preferredMIMEType = mediaType
        ancestors = parent.map { [$0.identifier] + $0.ancestors } ?? []
    }

    /// Finds one of the system's types.
    public init?(_ identifier: String) {
        guard let type = Self.known.first(where: { $0.identifier == identifier }) else { return nil }
        self = type
    }

    /// Finds the type of files with an ending, or makes one up.
    public init?(filenameExtension: String, conformingTo supertype: UTType = .data) {
        let ending = ["jpg": "jpeg", "htm": "html"][filenameExtension.lowercased()] ?? filenameExtension.lowercased()
        guard !ending.isEmpty else { return nil }
        self = Self.known.first { $0.preferredFilenameExtension == ending } ?? Self("dyn.\(ending)", supertype, ending)
    }

    /// Finds the type with a media type, or makes one up.
    public init?(mimeType: String, conformingTo supertype: UTType = .data) {
        guard mimeType.contains("/") else { return nil }
        self =
            Self.known.first { $0.preferredMIMEType == mimeType } ?? Self("dyn.\(mimeType)", supertype, nil, mimeType)
    }

    /// Declares a type of the app's own. Its files end as `Info.plist` says, or else in the identifier's last part.
    public init(exportedAs identifier: String, conformingTo parentType: UTType? = nil) {
        self.init(identifier, conformingTo: parentType, declaredIn: Bundle.main.infoDictionary ?? [:])
    }

    package init(_ identifier: String, conformingTo parentType: UTType?, declaredIn info: [String: Any]) {
        let declaration = ["UTExportedTypeDeclarations", "UTImportedTypeDeclarations"]
            .flatMap { info[$0] as? [[String: Any]] ?? [] }.first { $0["UTTypeIdentifier"] as? String == identifier }
        func tag(_ name: String) -> String? {
            let values = (declaration?["UTTypeTagSpecification"] as? [String: Any])?[name]
            return (values as? [String])?.first ?? values as? String
        }
        let ending = tag("public.filename-extension") ?? Self.madeUpExtension(for: identifier)
        let mediaType = tag("public.mime-type") ?? parentType?.preferredMIMEType
        self = Self(identifier) ?? Self(identifier, parentType ?? .data, ending, mediaType)
    }

    /// The ending for a type that `Info.plist` gives none.
    package static func madeUpExtension(for identifier: String) -> String? {
        identifier.split(separator: ".").last?.lowercased()
    }

    /// Declares a type that another app owns.
    public init(importedAs identifier: String, conformingTo parentType: UTType? = nil) {
        self.init(exportedAs: identifier, conformingTo: parentType)
    }

    /// Whether this is the given type or a kind of it.
    public func conforms(to type: UTType) -> Bool { self == type || isSubtype(of: type) }

    /// Whether this is a kind of the given type.
    public func isSubtype(of type: UTType) -> Bool { ancestors.contains(type.identifier) }

    /// Whether two types have the same identifier.
    public static func == (lhs: Self, rhs: Self) -> Bool { lhs.identifier == rhs.identifier }

    /// Hashes the identifier.
    public func hash(into hasher: inout Hasher) { hasher.combine(identifier) }

    /// Anything.
    public static let item = Self("public.item", nil)
    /// Anything that people read, see or hear.
    public static let content = Self("public.content", .item)
    /// Any bytes.
    public static let data = Self("public.data", .content)
    /// A directory.
    public static let directory = Self("public.directory", .item)
    /// A folder.
    public static let folder = Self("public.folder", .directory)
    /// A directory that is shown as a file.
    public static let package = Self("com.apple.package", .directory)
    /// An address.
    public static let url = Self("public.url", .data)
    /// The address of a file.
    public static let fileURL = Self("public.file-url", .url)
    /// Any text.
    public static let text = Self("public.text", .data)
    /// Text without markup.
    public static let plainText = Self("public.plain-text", .text, "txt", "text/plain")
    /// Text in UTF-8.
    public static let utf8PlainText = Self("public.utf8-plain-text", .plainText, "txt", "text/plain")
    /// A table as text.
    public static let delimitedText = Self("public.delimited-values-text", .text)
    /// CSV.
    public static let commaSeparatedText = Self("public.comma-separated-values-text", .delimitedText, "csv", "text/csv")
    /// TSV.
    public static let tabSeparatedText = Self(
        "public.tab-separated-values-text", .delimitedText, "tsv", "text/tab-separated-values")
    /// Source code.
    public static let sourceCode = Self("public.source-code", .plainText)
    /// Swift source code.
    public static let swiftSource = Self("public.swift-source", .sourceCode, "swift")
    /// Rich text.
    public static let rtf = Self("public.rtf", .text, "rtf", "text/rtf")
    /// HTML.
    public static let html = Self("public.html", .text, "html", "text/html")
    /// XML.
    public static let xml = Self("public.xml", .text, "xml", "application/xml")
    /// YAML.
    public static let yaml = Self("public.yaml", .text, "yml", "application/x-yaml")
    /// JSON.
    public static let json = Self("public.json", .text, "json", "application/json")
    /// A contact.
    public static let vCard = Self("public.vcard", .text, "vcf", "text/vcard")
    /// A property list.
    public static let propertyList = Self("com.apple.property-list", .data, "plist")
    /// PDF.
    public static let pdf = Self("com.adobe.pdf", .data, "pdf", "application/pdf")
    /// An electronic book.
    public static let epub = Self("org.idpf.epub-container", .data, "epub", "application/epub+zip")
    /// Any spreadsheet.
    public static let spreadsheet = Self("public.spreadsheet", .content)
    /// Any database.
    public static let database = Self("public.database", .data)
    /// Any archive.
    public static let archive = Self("public.archive", .data)
    /// A zip archive.
    public static let zip = Self("public.zip-archive", .archive, "zip", "application/zip")
    /// Any picture.
    public static let image = Self("public.image", .data)
    /// JPEG.
    public static let jpeg = Self("public.jpeg", .image, "jpeg", "image/jpeg")
    /// PNG.
    public static let png = Self("public.png", .image, "png", "image/png")
    /// GIF.
    public static let gif = Self("com.compuserve.gif", .image, "gif", "image/gif")
    /// WebP.
    public static let webP = Self("org.webmproject.webp", .image, "webp", "image/webp")
    /// HEIC.
    public static let heic = Self("public.heic", .image, "heic", "image/heic")
    /// TIFF.
    public static let tiff = Self("public.tiff", .image, "tiff", "image/tiff")
    /// SVG.
    public static let svg = Self("public.svg-image", .image, "svg", "image/svg+xml")
    /// Any sound or video.
    public static let audiovisualContent = Self("public.audiovisual-content", .data)
    /// Any video.
    public static let movie = Self("public.movie", .audiovisualContent)
    /// Any video without sound.
    public static let video = Self("public.video", .movie)
    /// MPEG-4 video.
    public static let mpeg4Movie = Self("public.mpeg-4", .movie, "mp4", "video/mp4")
    /// QuickTime video.
    public static let quickTimeMovie = Self("com.apple.quicktime-movie", .movie, "mov", "video/quicktime")
    /// Any sound.
    public static let audio = Self("public.audio", .audiovisualContent)
    /// MP3 sound.
    public static let mp3 = Self("public.mp3", .audio, "mp3", "audio/mpeg")
    /// WAV sound.
    public static let wav = Self("com.microsoft.waveform-audio", .audio, "wav", "audio/wav")

    private static let known: [UTType] = [
        item, content, data, directory, folder, package, url, fileURL, text, plainText, utf8PlainText, delimitedText,
        commaSeparatedText, tabSeparatedText, sourceCode, swiftSource, rtf, html, xml, yaml, json, vCard, propertyList,
        pdf, epub, spreadsheet, database, archive, zip, image, jpeg, png, gif, webP, heic, tiff, svg,
        audiovisualContent, movie, video, mpeg4Movie, quickTimeMovie, audio, mp3, wav,
    ]
}

extension URL {
    /// Appends the usual ending for a type, unless the name has it.
    public func appendingPathExtension(for contentType: UTType) -> URL {
        guard let ending = contentType.preferredFilenameExtension, ending != pathExtension else { return self }
        return appendingPathExtension(ending)
    }

    /// Appends a file's name, with the usual ending for its type.
    public func appendingPathComponent(_ partialName: String, conformingTo contentType: UTType) -> URL {
        appendingPathComponent(partialName).appendingPathExtension(for: contentType)
    }
}
