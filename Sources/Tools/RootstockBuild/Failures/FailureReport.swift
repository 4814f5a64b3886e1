import RootstockFoundation

/// Tells a developer why modules have not compiled, and what to do about each cause.
struct FailureReport {
    private static let rowLimit = 15

    private let failures: [Scheduler.Result]
    private let graph: ModuleGraph

    init(_ failures: [Scheduler.Result], graph: ModuleGraph) {
        self.failures = failures
        self.graph = graph
    }

    var text: String {
        let findings = failures.flatMap { (try? Diagnosis($0, graph: graph))?.findings ?? [] }
        let sections = Dictionary(grouping: Self.settled(findings), by: \.cause).sorted { $0.key < $1.key }.map(section)
        // The linker's errors, and a compiler's crash, have no line.
        let unplaced = failures.filter { CompilerError.all(in: $0.outcome.output).isEmpty }.map { failure in
            failure.outcome.output.split(separator: "\n").prefix(30).map { $0.prefix(300) }.joined(separator: "\n")
        }
        let plugins = failures.flatMap { failure in
            (failure.module.target.member?.plugins ?? []).map {
                "\(failure.module.name) has the plug-in \($0), which is not run here. Any files that it writes are missing."
            }
        }
        // A package's modules need not be named after its products, so one that is absent may be at fault unseen.
        let absent = Set(failures.flatMap(\.module.problems.values)).filter { problem in
            problem.isOfWholePackage && !sections.contains { $0.hasPrefix(problem.title) }
        }.map { "\($0.title): \($0.reason)" }.sorted()
        return (sections + absent + unplaced + plugins + ["--verbose shows all that the compiler said."]).joined(
            separator: "\n\n")
    }

    /// One file may leave open which module a name is from, and another tell.
    private static func settled(_ findings: [Finding]) -> [Finding] {
        func choices(_ finding: Finding) -> Int {
            guard case .absentFramework(let names) = finding.cause else { return 0 }
            return names.split(separator: " or ").count
        }
        return findings.map { finding in
            var finding = finding
            if choices(finding) > 1,
                let clear = findings.first(where: { $0.subject == finding.subject && choices($0) == 1 })
            {
                finding.cause = clear.cause
            }
            return finding
        }
    }

    private func section(_ cause: Cause, _ findings: [Finding]) -> String {
        var seen: Set<Finding> = []
        let distinct = findings.filter { seen.insert($0).inserted }
        let places = Dictionary(grouping: distinct, by: \.subject)
        let rows = cause >= .mistake ? distinct : distinct.filter { places[$0.subject]?.first == $0 }
        let shown = rows.prefix(Self.rowLimit)
        let table =
            cause >= .mistake
            ? shown.map { "  \($0.place): \($0.subject)\($0.advice.map { ". \($0)" } ?? "")" }.joined(separator: "\n")
            : Terminal.columns(
                shown.map { row in
                    let more = (places[row.subject]?.count ?? 1) - 1
                    return (
                        row.subject,
                        row.place + (more > 0 ? " and \(more) more" : "") + (row.advice.map { "  \($0)" } ?? "")
                    )
                })
        let rest = rows.count > shown.count ? ["  …and \(rows.count - shown.count) more"] : []
        return ([title(of: cause), table] + rest + ["Next: \(nextStep(for: cause, at: distinct[0].file))"]).joined(
            separator: "\n")
    }

    private func title(of cause: Cause) -> String {
        switch cause {
        case .package(let module):
            let problem = failures.lazy.compactMap { $0.module.problems[module] }.first
            return "\(problem?.title ?? module): \(problem?.reason ?? "")\nThese lines need it:"
        case .absentFramework(let names):
            return "Missing from Rootstock, and from the project: the module \(names)"
        case .appleOnly: return "Cannot work here (Objective-C and UIKit's views):"
        case .foreignCode: return "Not compiled, since only a package's target may be in C:"
        case .gap(let framework): return "Missing from Rootstock's \(framework), or misspelt:"
        case .lackingImport: return "Needs an import:"
        case .mistake: return "Errors:"
        case .tooComplex: return "The compiler has given up here, most likely on a call whose arguments do not fit:"
        }
    }

    private func nextStep(for cause: Cause, at file: URL?) -> String {
        let replacements = graph.catalog.replacements
        func standIn(for module: String) -> String {
            "declare those names as public in \(replacements.place(forModule: module).shown)/\(module).swift, "
                + "which only Rootstock builds, or put the lines in #if canImport(\(module))."
        }
        let copy = file.flatMap(replacements.place(for:))
        let replacing = copy.map {
            "copy a file to its place in \(Replacements.folderName)/Files, such as \($0.shown), and "
        }
        switch cause {
        case .package(let module): return standIn(for: module)
        case .absentFramework(let names): return standIn(for: String(names.prefix { $0 != " " }))
        case .appleOnly: return "\(replacing ?? "")write it without them. Only Rootstock builds that copy."
        case .foreignCode:
            return
                "declare what Swift uses of them in a file such as \(copy?.deletingPathExtension().shown ?? "Linux").swift."
        case .gap: return "\(replacing ?? "")do without the names, or declare them there."
        case .tooComplex:
            return "move parts of that code into properties of their own, and the compiler will name the line."
        case .lackingImport: return "add those imports, which do no harm in Xcode."
        case .mistake: return "correct these. If Xcode takes a line as it is, \(replacing ?? "")put it another way."
        }
    }
}
