/// The structs that an app's models store, found by their names in the models and in one another.
///
/// A value that was stored before its struct gained a field gets that field's default, which only the source tells.
struct StoredStructs {
    private var names: Set<String> = []

    init(in sources: [SourceFile]) {
        var mentions: [String: Set<String>] = [:]
        var waiting: [String] = []
        for file in sources {
            for start in file.positions(of: "@Model") { waiting += Self.words(inBodyAfter: start, of: file) }
            for start in file.positions(of: "struct") + file.positions(of: "enum") {
                mentions[file.text(start + 1), default: []].formUnion(Self.words(inBodyAfter: start, of: file))
            }
        }
        while let name = waiting.popLast() {
            if let words = mentions[name], names.insert(name).inserted { waiting += words }
        }
    }

    /// For each such struct of a file that declares itself `Codable`: its first token, and the colon after its name.
    func declarations(in file: SourceFile) -> [(start: Int, colon: Int)] {
        file.positions(of: "struct").compactMap { keyword in
            guard names.contains(file.text(keyword + 1)), file.text(keyword + 2) == ":",
                let open = Self.body(after: keyword, of: file),
                (keyword..<open).contains(where: { ["Codable", "Decodable"].contains(file.text($0)) })
            else { return nil }
            var start = keyword
            while ["public", "package", "internal", "fileprivate", "private", "nonisolated"].contains(
                file.text(start - 1))
            { start -= 1 }
            // An attribute may bind the struct to an actor, from which the engine could not ask it.
            return file.text(start - 1).hasPrefix("@") ? nil : (start, keyword + 2)
        }
    }

    private static func body(after start: Int, of file: SourceFile) -> Int? {
        file.tokens.indices.dropFirst(start).first { file.text($0) == "{" }
    }

    private static func words(inBodyAfter start: Int, of file: SourceFile) -> [String] {
        guard let open = body(after: start, of: file), let close = file.closing(open) else { return [] }
        return file.tokens[open..<close].map(\.text)
    }
}
