import RootstockFoundation

/// What a reference in the compiler's index refers to.
struct Declaration: Equatable {
    /// The module that declares it, which for a member of an extension is not that of its type.
    let module: String
    /// The types around it, and then its name without labels.
    let path: [String]
    /// The labels of the parameters that take closures.
    let closureLabels: [String]

    /// Reads a line such as `static (extension in App):Swift.Array<A where A: Swift.Equatable>.make(count: Swift.Int)`.
    init?(demangled: String) {
        var text = Substring(demangled).trimmingPrefix("static ")
        var extending: Substring?
        // A type that is declared in an extension adds a prefix of its own, after that of its member.
        while text.hasPrefix("(extension in "), let colon = text.firstIndex(of: ":") {
            extending = extending ?? text[..<colon].trimmingPrefix("(extension in ").dropLast()
            text = text[colon...].dropFirst()
        }
        var (name, parameters, depth) = ("", [""], 0)
        var isInParameters = false
        for character in text.replacing("->", with: "→") {
            if ">)]".contains(character) { depth -= 1 }
            if depth == 0, isInParameters || character == " " { break }
            if depth == 0, character == "(" {
                isInParameters = true
            } else if isInParameters, depth == 1, character == "," {
                parameters.append("")
            } else if isInParameters {
                parameters[parameters.count - 1].append(character)
            } else if depth == 0, !"<>".contains(character) {
                name.append(character)
            }
            if "<([".contains(character) { depth += 1 }
        }
        let parts = name.split(separator: ".").map(String.init)
        guard parts.count > 1 else { return nil }
        module = extending.map(String.init) ?? parts[0]
        path = Array(parts.dropFirst())
        closureLabels = parameters.filter { $0.contains("→") }.map { parameter in
            let start = parameter.drop { $0 == " " }
            let label = start.prefix { $0.isLetter || $0.isNumber || $0 == "_" }
            return start.dropFirst(label.count).first == ":" ? String(label) : "_"
        }
    }

    /// The declarations that the index's identifiers stand for.
    static func all(identifiedBy identifiers: [String], demangler: Tool) throws -> [String: Declaration] {
        var found: [String: Declaration] = [:]
        // A command line has room for only so many.
        for start in stride(from: 0, to: identifiers.count, by: 500) {
            let batch = identifiers[start...].prefix(500)
            let symbols = batch.map { "$s" + $0.trimmingPrefix("s:") }
            let lines = try demangler.run(["--compact"] + symbols).output.split(separator: "\n")
            guard lines.count == batch.count else { throw CommandError("\(demangler.program.path) does not work.") }
            for (identifier, line) in zip(batch, lines) { found[identifier] = Declaration(demangled: String(line)) }
        }
        return found
    }
}
