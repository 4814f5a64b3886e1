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

    private static let viewClasses: Set = [
        "UIView", "UIViewController", "UIHostingController", "UIAlertController", "UIWindow", "UIWindowScene",
        "UITextField", "UITextView", "UITableView", "UIScrollView", "NSView", "NSViewController", "NSWindow",
    ]

    private let output: String
    private let table: APITable?
    private var impossible: [Finding] = []
    private var missing: [Finding] = []
    private var others: [Finding] = []

    /// - Parameter originals: The app's files, by the paths that the compiler had for them.
    init(
        output: String, originals: [String: SourceFile], adapters: [SourceAdapter], foreignSources: [URL],
        table: APITable? = nil
    ) {
        self.output = output
        self.table = table
        let errors = Self.errors(in: output, originals: originals)
        var bridges: Set<URL> = []
        var brokenTypes: [String] = []
        // A blocker in a file without errors is in a branch that was not compiled.
        for adapter in adapters where errors.contains(where: { $0.file?.url == adapter.file.url }) {
            let kept = SourceFile(adapter.file.url, bytes: Array(adapter.output))
            let blockers = kept.tokens.indices.filter { Self.isBlocker(at: $0, in: kept) }.map { kept.tokens[$0] }
            let found =
                adapter.missingImports.map { ("import \($0.module)", $0.line) } + blockers.map { ($0.text, $0.line) }
            impossible += found.map { Finding(subject: $0, place: "\(kept.url.shown):\($1)") }
            if blockers.contains(where: { $0.text.first?.isLetter == true }) {
                bridges.insert(kept.url)
                brokenTypes += kept.positions(of: "struct").map { "type '\(kept.text($0 + 1))'" }
            }
        }
        impossible += foreignSources.map { Finding(subject: "code that is not Swift", place: $0.shown) }
        let blocked = Set(impossible.map(\.place))
        // The errors in a file that wraps UIKit's views, and in uses of its types, all have that one cause.
        for error in errors where error.file.map({ !bridges.contains($0.url) }) ?? true {
            let place = error.file.map { "\($0.url.shown):\(error.line)" } ?? ""
            guard !blocked.contains(place), !brokenTypes.contains(where: error.message.contains) else { continue }
            if let name = Self.missingName(in: error.message) {
                missing.append(Finding(subject: name, place: place))
            } else {
                others.append(Finding(subject: error.message, place: place))
            }
        }
        dropConsequences()
    }

    /// Leaves out the errors that follow from another.
    private mutating func dropConsequences() {
        let placed = Set((missing + others).filter { !$0.place.isEmpty }.map(\.subject))
        let lacksWrapper = missing.contains { $0.subject.hasPrefix("@") }
        missing.removeAll {
            ($0.place.isEmpty && placed.contains($0.subject)) || (lacksWrapper && $0.subject.hasPrefix("$"))
        }
        let lacksType = !missing.isEmpty || !impossible.isEmpty
        var explained = Set(missing.map(\.place))
        others = others.filter {
            !(lacksType && $0.subject.contains(/contextual (base|type)/)) && explained.insert($0.place).inserted
        }
    }

    private static func isBlocker(at position: Int, in file: SourceFile) -> Bool {
        let name = file.text(position)
        // Only their appearance proxies exist.
        return blockers.contains(name)
            || (viewClasses.contains(name) && file.text(position + 2) != "appearance"
                && file.text(position + 2) != "self")
    }

    var text: String {
        let sections = [
            Self.section("Errors:", others, placeFirst: true),
            Self.section("Missing from Rootstock, or misspelt:", missing) { table?.advice(forMissing: $0) },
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
        return match.1 == nil && match.2 != "Any" ? "\(match.2).\(match.3)" : ".\(match.3)"
    }

    private static func section(
        _ title: String, _ findings: [Finding], placeFirst: Bool = false, advice: (String) -> String? = { _ in nil }
    ) -> String? {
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
                    let place = row.place + (more > 0 ? " and \(more) more" : "")
                    return (row.subject, advice(row.subject).map { "\(place)  \($0)" } ?? place)
                })
        return "\(title)\n\(table)" + (rows.count > rowLimit ? "\n  …and \(rows.count - rowLimit) more" : "")
    }
}
