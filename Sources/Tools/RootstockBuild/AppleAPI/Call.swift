/// The arguments that are written after a name. The compiler's index tells what is called, but not with what.
struct Call {
    /// `_` stands for an argument without a label.
    private(set) var labels: Set<String> = []
    private var tokens: AnyIterator<String>
    private var current: String

    /// - Parameters:
    ///   - offset: Where the name starts.
    ///   - closureLabels: Those of the parameters that a trailing closure may be for, in order.
    init(at offset: Int, in bytes: [UInt8], closureLabels: [String]) {
        tokens = Token.texts(in: bytes, from: offset)
        current = tokens.next() ?? ""
        advance()
        skipGenericArguments()
        if current == "(" { readArguments() }
        if current == "{" { readTrailingClosures(among: closureLabels) }
    }

    private mutating func advance() { current = tokens.next() ?? "" }

    private mutating func skipGenericArguments() {
        var depth = 0
        var previous = ""
        while current == "<" || (depth > 0 && !current.isEmpty) {
            if current == "<" { depth += 1 }
            if current == ">", previous != "-" { depth -= 1 }
            previous = current
            advance()
        }
    }

    private mutating func readArguments() {
        while current == "(" || current == "," {
            advance()
            guard current != ")" else { break }
            let first = current
            skipOne()
            labels.insert(current == ":" ? first : "_")
            while ![",", ")", ""].contains(current) { skipOne() }
        }
        advance()
    }

    private mutating func readTrailingClosures(among closureLabels: [String]) {
        skipOne()
        var later: Set<String> = []
        while closureLabels.contains(current) {
            let label = current
            advance()
            guard current == ":" else { break }
            advance()
            skipOne()
            later.insert(label)
        }
        // The first has no label. Where several parameters could take it, it is nearly always for the last.
        let first = closureLabels.prefix { !later.contains($0) }.last
        labels.formUnion(later.union([first].compactMap(\.self)))
    }

    /// Skips a token, or all up to the bracket that closes it.
    private mutating func skipOne() {
        var depth = 0
        repeat {
            if ["(", "[", "{"].contains(current) { depth += 1 }
            if [")", "]", "}"].contains(current) { depth -= 1 }
            advance()
        } while depth > 0 && !current.isEmpty
    }
}
