import RootstockFoundation

/// Boils the compiler's output down to what a developer can act on.
struct FailureReport {
    private struct Finding: Hashable {
        let subject: String
        var place = ""
    }

    private static let rowLimit = 25
    /// What no library for Linux can supply.
    private static let blockers: Set = [
        "@objc", "@objcMembers", "#selector", "#keyPath", "@IBOutlet", "@IBAction", "@NSManaged", "@UIApplicationMain",
        "@NSApplicationMain", "UIViewRepresentable", "UIViewControllerRepresentable", "NSViewRepresentable",
        "NSViewControllerRepresentable",
    ]

    private let output: String
    private var impossible: [Finding] = []
    private var missing: [Finding] = []
    private var others: [Finding] = []

    /// - Parameter originals: The app's files, by the paths that the compiler had for them.
    init(output: String, originals: [String: SourceFile], adapters: [SourceAdapter], foreignSources: [URL]) {
        self.output = output
        let errors = Self.errors(in: output, originals: originals)
        for adapter in adapters {
            let file = adapter.file
            // One in a file without errors is in a branch that was not compiled.
            guard errors.contains(where: { $0.file?.url == file.url }) else { continue }
            let kept = SourceFile(file.url, bytes: Array(adapter.output)).tokens
            impossible += adapter.missingImports.map {
                Finding(subject: "import \($0.module)", place: "\(file.url.shown):\($0.line)")
            }
            impossible += kept.filter { Self.blockers.contains($0.text) }.map {
                Finding(subject: $0.text, place: "\(file.url.shown):\($0.line)")
            }
        }
        impossible += foreignSources.map { Finding(subject: "code that is not Swift", place: $0.shown) }
        let blocked = Set(impossible.map(\.place))
        for error in errors {
            let place = error.file.map { "\($0.url.shown):\(error.line)" } ?? ""
            guard !blocked.contains(place) else { continue }
            if let name = Self.missingName(in: error.message) {
                missing.append(Finding(subject: name, place: place))
            } else {
                others.append(Finding(subject: error.message, place: place))
            }
        }
        // Most errors on a line with a missing name follow from that.
        let explained = Set(missing.map(\.place))
        others.removeAll { explained.contains($0.place) }
    }

    var text: String {
        let sections = [
            Self.section("Errors:", others, placeFirst: true),
            Self.section("Missing from Rootstock, or misspelt:", missing),
            Self.section("Cannot work here (Objective-C, UIKit's views, other packages and frameworks):", impossible),
        ].compactMap { $0 }
        guard !sections.isEmpty else { return output.split(separator: "\n").suffix(30).joined(separator: "\n") }
        return (sections + ["--verbose shows all that the compiler said."]).joined(separator: "\n\n")
    }

    private static func errors(
        in output: String, originals: [String: SourceFile]
    ) -> [(file: SourceFile?, line: Int, message: String)] {
        var errors: [(file: SourceFile?, line: Int, message: String)] = []
        var lacksPlace = false
        for line in output.split(separator: "\n") where line.contains(": error: ") || line.contains(": note: ") {
            guard let match = line.wholeMatch(of: /(.+?):(\d+):\d+: (error|note): (.*?)(?: \[#\w+\])?\s*/) else {
                continue
            }
            let (file, number) = (originals[String(match.1)], Int(match.2) ?? 0)
            if match.3 == "error" {
                errors.append((file, number, String(match.4)))
                lacksPlace = file == nil
            } else if lacksPlace, file != nil {
                // An error in a macro's expansion is followed by a note on where the macro is.
                (errors[errors.count - 1].file, errors[errors.count - 1].line, lacksPlace) = (file, number, false)
            }
        }
        return errors.sorted { ($0.file?.url.path ?? "", $0.line) < ($1.file?.url.path ?? "", $1.line) }
    }

    private static func missingName(in message: String) -> String? {
        if let match = message.firstMatch(of: /^cannot find (?:type )?'(.+)' in scope/) { return String(match.1) }
        if let match = message.firstMatch(of: /^unknown attribute '(.+)'/) { return "@\(match.1)" }
        if let match = message.firstMatch(of: /^no macro named '(.+)'/) { return "#\(match.1)" }
        guard let match = message.firstMatch(of: /^(value of )?type '(?:some |any )?(\w+).* has no member '(\w+)'/)
        else {
            return nil
        }
        // A modifier is missing from every view, not from the one that it was first tried on.
        return match.1 == nil ? "\(match.2).\(match.3)" : ".\(match.3)"
    }

    private static func section(_ title: String, _ findings: [Finding], placeFirst: Bool = false) -> String? {
        var seen: Set<Finding> = []
        let distinct = findings.filter { seen.insert($0).inserted }
        guard !distinct.isEmpty else { return nil }
        let places = Dictionary(grouping: distinct, by: \.subject)
        let rows = placeFirst ? distinct : distinct.filter { places[$0.subject]?.first == $0 }
        let shown = rows.prefix(rowLimit)
        let table =
            placeFirst
            ? shown.map { "  \($0.place.isEmpty ? "" : "\($0.place): ")\($0.subject)" }.joined(separator: "\n")
            : Terminal.columns(
                shown.map { row in
                    let more = (places[row.subject]?.count ?? 1) - 1
                    return (row.subject, row.place + (more > 0 ? " and \(more) more" : ""))
                })
        return "\(title)\n\(table)" + (rows.count > rowLimit ? "\n  …and \(rows.count - rowLimit) more" : "")
    }
}
