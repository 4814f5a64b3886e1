import RootstockFoundation

/// An error that the compiler has reported at some line.
struct CompilerError: Hashable {
    /// A name that the compiler has not found.
    struct MissingName: Hashable {
        /// Without `@`, `#` or a dot.
        let name: String
        /// What comes before it when it is written.
        var sign = ""
        /// The type that has no such member.
        var owner: String?
        var isStatic = false

        /// A modifier is missing from every view, not from the one that it was first tried on.
        var written: String { (isStatic ? owner ?? "" : "") + sign + name }
    }

    var path: String
    var line: Int
    let message: String

    static func all(in output: String) -> [CompilerError] {
        var errors: [CompilerError] = []
        var isInMacro = false
        for line in output.split(separator: "\n")
        where line.contains("error: ") || (isInMacro && line.contains(": note: ")) {
            guard let match = line.wholeMatch(of: /(.+?):(\d+):\d+: (?:fatal )?(error|note): (.*?)(?: \[#\w+\])?\s*/)
            else { continue }
            let place = CompilerError(path: String(match.1), line: Int(match.2) ?? 0, message: String(match.4))
            let isExpansion = place.path.contains("@__swiftmacro")
            if match.3 == "error" {
                errors.append(place)
                isInMacro = isExpansion
            } else if !isExpansion {
                // An error in a macro's expansion is followed by a note on where the macro is.
                errors[errors.count - 1].path = place.path
                errors[errors.count - 1].line = place.line
                isInMacro = false
            }
        }
        var seen: Set<CompilerError> = []
        return errors.filter { seen.insert($0).inserted }.sorted { ($0.path, $0.line) < ($1.path, $1.line) }
    }

    /// Whether the compiler has given up, and so has not said what is wrong.
    var isSurrender: Bool { message.contains("in reasonable time") }

    var missingName: MissingName? {
        if let match = message.prefixMatch(
            of: /cannot find (?:type )?'(.+)' in scope|inheritance from non-protocol, non-class type '((?:UI|NS)\w+)'/)
        {
            return MissingName(name: String(match.1 ?? match.2 ?? ""))
        }
        if let match = message.prefixMatch(of: /unknown attribute '(.+)'/) {
            return MissingName(name: String(match.1), sign: "@")
        }
        if let match = message.prefixMatch(of: /no macro named '(.+)'/) {
            return MissingName(name: String(match.1), sign: "#")
        }
        if let match = message.prefixMatch(of: /'(\w+)' is not a member type of \w+ '(?:\w+\.)?([\w.]+)/) {
            return MissingName(name: String(match.1), sign: ".", owner: String(match.2), isStatic: true)
        }
        guard
            let match = message.prefixMatch(of: /(value of )?type '(?:some |any )?([\w.\[(]+).* has no member '(\w+)'/)
        else { return nil }
        return MissingName(
            name: String(match.3), sign: ".", owner: String(match.2), isStatic: match.1 == nil && match.2 != "Any")
    }
}
