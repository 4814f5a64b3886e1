import RootstockFoundation
import RootstockSource

/// The names that a module uses and that nothing declares. Finding them checks no types, and so takes no time.
struct UnknownNames {
    private var names: Set<String> = []

    init(in module: Module, frameworks: Frameworks) throws {
        let sources = module.withDependencies.flatMap(\.sources)
        var declared = sources.reduce(into: Set<String>()) { $0.formUnion($1.facts.declaredNames) }
        // Macros, headers in C and lookups by a string make names that no source shows.
        guard module.hasPrelude, module.macros.isEmpty, !module.dependencies.contains(where: \.isC),
            !declared.contains("dynamicMember")
        else { return }
        for other in module.withDependencies {
            let generated = other.folder.appending(path: "Sources/\(ModuleSources.resourcesName)").lines
            declared.formUnion(generated.flatMap { $0.split { !$0.isLetter && !$0.isNumber } }.map(String.init))
        }
        // The system's functions, constants and fields in C are in lower case, in capitals or have underscores.
        let used = module.sources.flatMap(\.facts.uses.keys).filter { use in
            !use.contains("_")
                && (use.hasPrefix(".") || (use.first?.isUppercase == true && use.contains(where: \.isLowercase)))
        }
        let candidates = Set(used.map { String($0.trimmingPrefix(".")) }).subtracting(declared)
        names = try Self.undeclared(
            candidates, by: frameworks, record: module.objectsFolder.appending(path: "names.json"))
    }

    var hasAny: Bool { !names.isEmpty }

    func members(in file: SourceFile, lines: ClosedRange<Int>) -> [SourceFacts.Mention] {
        names.compactMap { name in
            file.facts.uses[".\(name)"]?.first(where: lines.contains).map { SourceFacts.Mention(name, line: $0) }
        }.sorted { ($0.line, $0.name) < ($1.line, $1.name) }
    }

    /// A compiled module has each name that it declares among its bytes, between two zeros.
    private static func undeclared(_ names: Set<String>, by frameworks: Frameworks, record: URL) throws -> Set<String> {
        var isDeclared = (try? JSONDecoder().decode([String: Bool].self, from: Data(contentsOf: record))) ?? [:]
        let new = names.filter { isDeclared[$0] == nil }
        if !new.isEmpty, var grep = Tool(named: "grep") {
            let list = record.appendingPathExtension("txt")
            try list.write(ifDifferent: Data(new.joined(separator: "\n").utf8))
            grep.environment = ["LC_ALL": "C"]
            let outcome = try grep.run(["--null-data", "-aFxh", "-f", list.path] + frameworks.moduleFiles.map(\.path))
            // The status is 1 if nothing matches.
            guard outcome.status <= 1 else { return [] }
            let found = Set(outcome.output.utf8.split(separator: 0).map { String(decoding: $0, as: UTF8.self) })
            for name in new { isDeclared[name] = found.contains(name) }
            try record.write(ifDifferent: JSONEncoder().encode(isDeclared))
        }
        return names.filter { isDeclared[$0] == false }
    }
}
