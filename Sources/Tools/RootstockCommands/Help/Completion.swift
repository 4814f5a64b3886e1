import RootstockBuild

/// What can come next on a command line. The shells' scripts ask for it, and so know every command.
enum Completion: Equatable {
    struct Word: Equatable {
        let text: String
        var help = ""
    }

    case words([Word])
    case files
    case folders

    /// The hidden command that prints one, followed by the words after `rootstock`, up to the one being typed.
    static let verb = "_complete"

    init(_ line: [String], among usages: [Usage]) {
        // Bash makes three words of `--name=value`.
        var before = line.dropLast().filter { $0 != "=" }
        let typed = line.last.flatMap { $0 == "=" ? nil : $0 } ?? ""
        if before.first == "help" { before.removeFirst() }

        let all: Self
        if let usage = usages.first(where: { before.starts(with: $0.words) }) {
            all = Self(after: before.last ?? "", typing: typed, in: usage)
        } else {
            all = .words(Self.commands(after: before, among: usages))
        }
        guard case .words(let words) = all else {
            self = all
            return
        }
        self = .words(words.filter { $0.text.hasPrefix(typed) })
    }

    private init(after previous: String, typing typed: String, in usage: Usage) {
        if let option = usage.options.first(where: { $0.takesValue && "--\($0.name)" == previous }) {
            self = Self(placeholder: option.value ?? option.choices.joined(separator: "|"))
        } else if let option = usage.options.first(where: { typed.hasPrefix("--\($0.name)=") }) {
            self = .words(option.choices.map { Word(text: "--\(option.name)=\($0)") })
        } else if typed.hasPrefix("-") || usage.operand.isEmpty {
            self = .words((usage.options + [.help]).map { Word(text: "--\($0.name)", help: $0.help) })
        } else {
            self = Self(placeholder: usage.operand)
        }
    }

    /// Goes by what the help calls a value.
    private init(placeholder: String) {
        if placeholder.contains("FILE") || placeholder.contains("STORE") {
            self = .files
        } else if placeholder.contains("DIR") {
            self = .folders
        } else {
            self = .words(
                placeholder.contains("|") ? placeholder.split(separator: "|").map { Word(text: "\($0)") } : [])
        }
    }

    private static func commands(after before: [String], among usages: [Usage]) -> [Word] {
        var words: [Word] = []
        for usage in usages where usage.words.starts(with: before) {
            let next = usage.words[before.count]
            let isWhole = usage.words.count == before.count + 1
            if words.allSatisfy({ $0.text != next }) {
                words.append(Word(text: next, help: isWhole ? usage.summary : ""))
            }
        }
        return words + (before.isEmpty ? [Word(text: "--help"), Word(text: "--version")] : [])
    }

    /// Its kind on the first line, and then a line for each word, with a tab before the help.
    var text: String {
        switch self {
        case .files: "files"
        case .folders: "folders"
        case .words(let words): (["words"] + words.map { "\($0.text)\t\($0.help)" }).joined(separator: "\n")
        }
    }
}
