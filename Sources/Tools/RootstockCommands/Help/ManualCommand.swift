import RootstockBuild
import RootstockFoundation

struct ManualCommand: Command {
    var usage: Usage { Usage(name: "manual", operand: "", summary: "Prints the manual page, for `man -l -`.") }

    func run(_ arguments: Arguments) throws {
        try arguments.refuseOperand(of: usage)
        Terminal.output(Self.page(for: CommandLineTool.commands.map(\.usage)))
    }

    private static let variables = [
        ("ROOTSTOCK_DATA_DIR", "The folder of an app's stores. Default: one for each app in the XDG data home."),
        ("ROOTSTOCK_PORT, ROOTSTOCK_HOST", "Where an app listens. Default: a free port on loopback."),
        ("ROOTSTOCK_URL", "An app's public address, if a proxy stands in front of it."),
        ("ROOTSTOCK_ACCESS_TOKEN", "A lasting token that an app demands of browsers, as ?token= in its address."),
        ("ROOTSTOCK_CLOUD_URL, ROOTSTOCK_CLOUD_CONTAINER", "The server and the container that an app syncs with."),
        ("ROOTSTOCK_API_TOKEN, ROOTSTOCK_USER_TOKEN", "The app's and the user's credentials for that server."),
        ("XDG_CACHE_HOME", "Builds go to the folder rootstock in it, which is safe to delete. Default: ~/.cache."),
    ]

    private static let statuses = [
        ("0", "Success."), ("1", "The command failed, and standard error says why."),
        ("2", "A mistake in the arguments."),
    ]

    /// The page in roff.
    static func page(for usages: [Usage]) -> String {
        var lines = [
            ".TH ROOTSTOCK 1 \"\" \"Rootstock \(VersionCommand.number)\" \"User Commands\"",
            ".SH NAME", #"rootstock \- SwiftData, SwiftUI and CloudKit on Linux"#,
            ".SH SYNOPSIS", ".B rootstock", ".I COMMAND", ".RI [ OPTIONS ]",
            ".SH DESCRIPTION", escaped(CommandLineTool.purpose),
            escaped("Results go to standard output, and progress and errors to standard error."),
            escaped("Every command takes --help."),
            ".SH COMMANDS",
        ]
        for usage in usages {
            lines += [".SS \(escaped("rootstock \(usage.name) \(usage.operand)"))", escaped(usage.summary)]
            lines += list(usage.options.map { ($0.synopsis, $0.help) })
        }
        lines += [".SH ENVIRONMENT"] + list(variables)
        lines += [".SH EXIT STATUS"] + list(statuses)
        lines += [".PP", "run and preview end with the status of the app."]
        lines += [".SH SEE ALSO", escaped("The guides in share/doc/rootstock, beside this page's share/man.")]
        return lines.joined(separator: "\n")
    }

    private static func list(_ rows: [(term: String, text: String)]) -> [String] {
        rows.flatMap { [".TP", ".B \(escaped($0.term))", escaped($0.text)] }
    }

    private static func escaped(_ text: String) -> String {
        let names: [Unicode.Scalar: String] = [
            "\\": #"\e"#, "-": #"\-"#, "'": #"\(aq"#, "`": #"\(ga"#, "\"": #"\(dq"#, "~": #"\(ti"#, "\n": " ",
            "…": "...",
        ]
        let parts = text.trimmingCharacters(in: .whitespaces).unicodeScalars.map {
            names[$0] ?? ($0.isASCII ? String($0) : String(format: "\\[u%04X]", $0.value))
        }
        // A line that starts with a full stop would be a request.
        return (parts.first?.first == "." ? #"\&"# : "") + parts.joined()
    }
}
