import RootstockFoundation

/// A part of a JSON file or a property list. Whatever is absent or of another type reads as empty.
package struct Document {
    let value: Any?

    package subscript(key: String) -> Document { Document(value: (value as? [String: Any])?[key]) }

    package var string: String? { value as? String ?? (value as? NSNumber)?.stringValue }
    var isTrue: Bool { value as? Bool == true }
    package var elements: [Document] { (value as? [Any] ?? []).map(Document.init(value:)) }
    var strings: [String] { string.map { [$0] } ?? elements.compactMap(\.string) }

    /// The entries of a dictionary, by key.
    var entries: [(key: String, value: Document)] {
        (value as? [String: Any] ?? [:]).sorted { $0.key < $1.key }.map { ($0, Document(value: $1)) }
    }
}

extension Document {
    init(json file: URL) throws {
        try self.init(file, format: "JSON") { try JSONSerialization.jsonObject(with: $0) }
    }

    /// Reads any kind of property list, `project.pbxproj` and `.strings` among them.
    package init(propertyList file: URL) throws {
        try self.init(file, format: "a property list") {
            $0.isEmpty ? [String: Any]() : try PropertyListSerialization.propertyList(from: $0, format: nil)
        }
    }

    private init(_ file: URL, format: String, parse: (Data) throws -> Any) throws {
        let data = try file.utf8Contents()
        do {
            guard let parsed = try parse(data) as? [String: Any] else { throw CocoaError(.coderReadCorrupt) }
            value = parsed
        } catch {
            let reason =
                file.lines.contains { $0.hasPrefix("<<<<<<<") }
                ? "It has an unresolved merge conflict."
                : Self.reason(for: error as NSError)
            throw CommandError(
                "\(file.shown) cannot be read as \(format). \(reason ?? "Its top level is not a dictionary.")")
        }
    }

    /// For the old format of property lists, the useful message is in an inner error of a private type.
    private static func reason(for error: NSError) -> String? {
        let inner = error.userInfo["kCFPropertyListOldStyleParsingError"].flatMap { "\($0)".firstMatch(of: /"(.*)"/) }
        return inner.map { "\($0.1)." } ?? error.userInfo[NSDebugDescriptionErrorKey] as? String
    }
}
