import RootstockFoundation

/// Xcode's build settings, which also describe a package's target and a plain folder of sources.
package struct BuildSettings {
    private struct Assignment {
        let value: String
        /// Patterns by parameter, from `[sdk=iphoneos*]` and the like.
        let conditions: [(parameter: String, pattern: String)]
    }

    /// Variables may refer to each other in a circle, or so often that the text would never end.
    private static let referenceLimit = 1_000

    /// By name, in the order in which they override each other.
    private var assignments: [String: [Assignment]] = [:]
    /// What Xcode itself defines.
    private var given: [String: String] = [:]
    /// Until this is set, no condition on the SDK holds.
    var platform: Platform?

    init(name: String, root: URL, configuration: String) {
        given = [
            "CONFIGURATION": configuration, "SRCROOT": root.path, "SOURCE_ROOT": root.path, "PROJECT_DIR": root.path,
            "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:c99extidentifier)", "EXECUTABLE_NAME": "$(PRODUCT_NAME)",
            "PRODUCT_BUNDLE_PACKAGE_TYPE": "APPL",
        ]
        self["TARGET_NAME"] = name
        self["PRODUCT_NAME"] = name
    }

    /// A setting with its variables replaced, or nil if that leaves nothing.
    ///
    /// Setting one overrides what came before. Its name may then have conditions, as in `SWIFT_VERSION[config=Debug]`.
    package subscript(name: String) -> String? {
        get {
            let value = expanding("$(\(name))")
            return value.isEmpty ? nil : value
        }
        set {
            let conditions = name.matches(of: /(\w+)=([^\],]*)/).map { (String($0.1), String($0.2)) }
            let assignment = Assignment(value: newValue ?? "", conditions: conditions)
            assignments[String(name.prefix { $0 != "[" }), default: []].append(assignment)
        }
    }

    mutating func define(_ name: String, as value: String?) { given[name] = value }

    /// A setting that is a list, whose words may be in quotes.
    func words(of name: String) -> [String] {
        (self[name] ?? "").matches(of: /(?:"[^"]*"|'[^']*'|\\.|[^\s"'\\])+/).map { word in
            String(word.0.replacing(/"([^"]*)"|'([^']*)'|\\(.)/) { $0.1 ?? $0.2 ?? $0.3 ?? "" })
        }
    }

    /// The settings whose names start with a prefix, without it.
    func all(startingWith prefix: String) -> [(name: String, value: String)] {
        assignments.keys.filter { $0.hasPrefix(prefix) }.sorted().compactMap { name in
            self[name].map { (String(name.dropFirst(prefix.count)), $0) }
        }
    }

    /// Applies an `.xcconfig` file. One that is missing is skipped, since such files often hold secrets.
    mutating func apply(configuration file: URL, including: Set<URL> = []) {
        guard !including.contains(file) else { return }
        for line in file.lines {
            if let include = line.firstMatch(of: /^\s*#include\??\s*"(.*?)"/) {
                let other = file.deletingLastPathComponent().resolving(String(include.1))
                apply(configuration: other, including: including.union([file]))
            } else if let setting = line.wholeMatch(of: /\s*(\w+)\s*((?:\[[^\]]*\])*)\s*=\s*(.*?)[\s;]*(?:\/\/.*)?/) {
                self[String(setting.1 + setting.2)] = String(setting.3)
            }
        }
    }

    package func expanding(_ text: String) -> String {
        var budget = Self.referenceLimit
        return expanding(text, within: [], budget: &budget)
    }

    /// - Parameter within: The settings whose values the text is part of. One that names itself means what it overrides.
    private func expanding(_ text: String, within: [String], budget: inout Int) -> String {
        guard text.utf8.contains(UInt8(ascii: "$")) else { return text }
        // An inner reference ends first, and its value becomes part of the outer one's name.
        var levels = [""]
        for piece in text.matches(of: /\$[({]|[)}]|\$\w+|[^$)}]+|\$/).map(\.0) {
            if piece == "$(" || piece == "${" {
                levels.append("")
            } else if piece == ")" || piece == "}", levels.count > 1 {
                let reference = levels.removeLast()
                levels[levels.count - 1] += value(of: reference, within: within, budget: &budget)
            } else if piece.hasPrefix("$"), isDefined(String(piece.dropFirst())) {
                levels[levels.count - 1] += value(of: String(piece.dropFirst()), within: within, budget: &budget)
            } else {
                levels[levels.count - 1] += piece
            }
        }
        return levels.joined(separator: "$(")
    }

    private func isDefined(_ name: String) -> Bool {
        name == "inherited" || assignments[name] != nil || given[name] != nil
    }

    private func value(of reference: String, within: [String], budget: inout Int) -> String {
        budget -= 1
        let parts = reference.components(separatedBy: ":")
        guard budget > 0, within.count < 50 else { return "" }
        let name = parts[0] == "inherited" ? within.last ?? "" : parts[0]
        let builtIn = name == "PLATFORM_NAME" ? platform?.sdk : given[name]
        let values = [builtIn].compactMap(\.self) + assignments[name, default: []].filter(holds).map(\.value)
        let written = values.dropLast(within.count { $0 == name }).last ?? ""
        return parts.dropFirst().reduce(expanding(written, within: within + [name], budget: &budget), Self.modifying)
    }

    private func holds(_ assignment: Assignment) -> Bool {
        let facts = ["sdk": platform?.sdk, "config": given["CONFIGURATION"], "arch": "arm64", "variant": "normal"]
        return assignment.conditions.allSatisfy { parameter, pattern in
            facts[parameter]?.map { fnmatch(pattern, $0, 0) == 0 } ?? false
        }
    }

    private static func modifying(_ value: String, by modifier: String) -> String {
        let path = NSString(string: value)
        return switch modifier {
        case "lower": value.lowercased()
        case "upper": value.uppercased()
        case "rfc1034identifier": value.replacing(/[^A-Za-z0-9.-]/, with: "-")
        case "identifier", "c99extidentifier": value.asIdentifier
        case "file": path.lastPathComponent
        case "base": NSString(string: path.lastPathComponent).deletingPathExtension
        case "dir": path.deletingLastPathComponent + "/"
        case "suffix": "." + path.pathExtension
        case "standardizepath": path.standardizingPath
        case _ where modifier.hasPrefix("default=") && value.isEmpty: String(modifier.dropFirst("default=".count))
        default: value
        }
    }

    /// A text as earlier releases read it: without conditions, modifiers, nested names and Xcode's own variables.
    /// The folders of apps that they have run are named by that reading.
    func formerlyExpanding(_ text: String, depth: Int = 0) -> String {
        guard depth < 9 else { return text }
        return text.replacing(/\$[({](\w+)(?::[^)}]*)?[)}]/) { reference in
            let plain = assignments[String(reference.1), default: []].filter(\.conditions.isEmpty)
            let value = plain.reduce("") { $1.value.replacing(/\$[({]inherited[)}]/, with: $0) }
            return formerlyExpanding(value, depth: depth + 1)
        }
    }
}

extension String {
    /// The text as the name of a module.
    package var asIdentifier: String {
        let identifier = String(map { $0.isLetter || ($0.isASCII && $0.isNumber) ? $0 : "_" })
        return identifier.first?.isNumber == true ? "_" + identifier : identifier
    }
}
