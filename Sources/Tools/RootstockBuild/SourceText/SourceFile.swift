import RootstockFoundation

/// A Swift file of an app.
package struct SourceFile {
    struct Import {
        let module: String
        let line: Int
        /// From its first attribute to its last name.
        let tokens: ClosedRange<Int>
        /// Whether it names a part of the module, as `import os.log` does.
        let isSubmodule: Bool
    }

    let url: URL
    let bytes: [UInt8]
    let tokens: [Token]

    package init(_ url: URL) throws {
        guard url.exists else {
            throw CommandError(
                "The project lists \(url.shown), which does not exist. Was it left out of the repository?")
        }
        self.init(url, bytes: Array(try url.utf8Contents()))
    }

    init(_ url: URL, bytes: [UInt8]) {
        self.url = url
        self.bytes = bytes
        tokens = Token.all(in: bytes)
    }

    var mainLine: Int? {
        tokens.first { ["@main", "@UIApplicationMain", "@NSApplicationMain"].contains($0.text) }?.line
    }

    /// The names of the classes that have `@Model`.
    var modelNames: [String] {
        positions(of: "@Model").compactMap { start in tokens[start...].firstIndex { $0.text == "class" } }
            .map { text($0 + 1) }
    }

    var imports: [Import] {
        positions(of: "import").compactMap { keyword in
            let line = tokens[keyword].line
            let start = tokens[..<keyword].lastIndex { $0.line != line || $0.text == ";" }.map { $0 + 1 } ?? 0
            let isDeclaration = tokens[start..<keyword].allSatisfy {
                $0.text.hasPrefix("@") || ["public", "package", "internal", "fileprivate", "private"].contains($0.text)
            }
            let isScoped = ["struct", "class", "enum", "protocol", "typealias", "func", "let", "var"].contains(
                text(keyword + 1))
            let name = keyword + (isScoped ? 2 : 1)
            guard isDeclaration, name < tokens.count, tokens[name].line == line else { return nil }
            var end = name
            while text(end + 1) == ".", end + 2 < tokens.count { end += 2 }
            return Import(module: text(name), line: line, tokens: start...end, isSubmodule: !isScoped && end > name)
        }
    }

    func text(_ position: Int) -> String { tokens.indices.contains(position) ? tokens[position].text : "" }

    /// Where a sequence of tokens starts.
    func positions(of texts: String...) -> [Int] {
        tokens.indices.filter { start in texts.indices.allSatisfy { text(start + $0) == texts[$0] } }
    }

    /// The bracket that closes the one at a position.
    func closing(_ position: Int) -> Int? {
        var depth = 0
        for index in tokens.indices.dropFirst(position) {
            depth += ["(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1][tokens[index].text] ?? 0
            if depth <= 0 { return index > position ? index : nil }
        }
        return nil
    }
}
