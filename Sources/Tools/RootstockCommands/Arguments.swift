import RootstockBuild

/// What a command takes.
struct Usage {
    struct Option: Equatable {
        let name: String
        /// What the value is called in the help. Nil for a switch.
        var value: String?
        /// The only values allowed, if there are few.
        var choices: [String] = []
        let help: String

        static let help = Self(name: "help", help: "Shows this text.")
        static let json = Self(name: "json", help: "Prints the result as JSON.")

        var takesValue: Bool { value != nil || !choices.isEmpty }
        var synopsis: String { "--\(name)" + (takesValue ? " \(value ?? choices.joined(separator: "|"))" : "") }
    }

    let name: String
    let operand: String
    let summary: String
    var options: [Option] = []

    var words: [String] { name.components(separatedBy: " ") }

    var help: String {
        let rows = (options + [.help]).map { ($0.synopsis, $0.help) }
        return """
            \(summary)

            Usage: rootstock \(name) \(operand.isEmpty ? "" : operand + " ")[OPTIONS]

            \(Terminal.columns(rows))
            """
    }
}

/// The words after a command's name.
struct Arguments {
    private(set) var operand: String?
    private(set) var wantsHelp = false
    private var values: [String: [String]] = [:]

    init(_ words: ArraySlice<String>, for usage: Usage) throws(CommandError) {
        func misuse(_ problem: String) -> CommandError {
            CommandError(misuse: "\(problem) See `rootstock \(usage.name) --help`.")
        }
        wantsHelp = words.prefix { $0 != "--" }.contains { ["--help", "-h"].contains($0) }
        var takesOptions = true
        var words = wantsHelp ? [] : words
        while let word = words.popFirst() {
            if takesOptions, word == "--" {
                takesOptions = false
                continue
            }
            guard takesOptions, word.hasPrefix("-"), word != "-" else {
                if let operand {
                    // A database's URL may have a password in it.
                    let shown = [operand, word].map { $0.contains("://") ? "a URL" : "\"\($0)\"" }
                    throw misuse("Both \(shown[0]) and \(shown[1]) were given. Put a name with spaces in quotes.")
                }
                operand = word
                continue
            }
            let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
            guard let option = usage.options.first(where: { "--\($0.name)" == parts[0] }) else {
                throw misuse("There is no option \(parts[0]).")
            }
            guard option.takesValue || parts.count == 1 else { throw misuse("\(parts[0]) takes no value.") }
            guard let value = option.takesValue ? parts.dropFirst().first ?? words.popFirst() : "" else {
                throw misuse("\(parts[0]) needs a value.")
            }
            let choice = option.choices.first { $0.lowercased() == value.lowercased() }
            guard option.choices.isEmpty || choice != nil else {
                throw misuse("\(parts[0]) is \"\(value)\", but must be \(option.choices.joined(separator: " or ")).")
            }
            values[option.name, default: []].append(choice ?? value)
        }
    }

    subscript(option: Usage.Option) -> String? { values[option.name]?.last }

    /// The values of an option that may be repeated.
    func all(_ option: Usage.Option) -> [String] { values[option.name] ?? [] }

    func has(_ option: Usage.Option) -> Bool { values[option.name] != nil }
}
