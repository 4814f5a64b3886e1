import RootstockFoundation

/// Xcode's build settings, which also describe a plain folder of sources.
package struct BuildSettings {
    private static let approachableConcurrency = [
        "DisableOutwardActorInference", "GlobalActorIsolatedTypesUsability", "InferIsolatedConformances",
        "InferSendableFromCaptures", "NonisolatedNonsendingByDefault",
    ]
    /// Members live in other modules here than on Apple's systems, and the other two only restrict.
    private static let skippedFeatures = ["MemberImportVisibility", "InternalImportsByDefault", "ExistentialAny"]

    private var values: [String: String]

    init(name: String) { values = ["TARGET_NAME": name, "PRODUCT_NAME": name] }

    /// A setting with its variables replaced, or nil if that leaves nothing. Setting one overrides what came before.
    package subscript(name: String) -> String? {
        get { values[name].map { expanding($0) }.flatMap { $0.isEmpty ? nil : $0 } }
        set {
            let inherited = values[name] ?? ""
            values[name] = newValue?.replacing("$(inherited)", with: inherited).replacing(
                "${inherited}", with: inherited)
        }
    }

    package func expanding(_ text: String, depth: Int = 0) -> String {
        guard text.contains("$"), depth < 8 else { return text }
        return text.replacing(/\$[({](\w+)(?::[^)}]*)?[)}]/) { expanding(values[String($0.1)] ?? "", depth: depth + 1) }
    }

    /// The settings whose names start with a prefix, without it.
    func all(startingWith prefix: String) -> [(name: String, value: String)] {
        values.keys.filter { $0.hasPrefix(prefix) }.sorted().map {
            (String($0.dropFirst(prefix.count)), self[$0] ?? "")
        }
    }

    /// Applies an `.xcconfig` file. One that is missing is skipped, since such files often hold secrets.
    mutating func apply(configuration file: URL, depth: Int = 0) {
        for line in file.lines {
            if let include = line.firstMatch(of: /^\s*#include\??\s*"(.*)"/), depth < 8 {
                apply(configuration: file.deletingLastPathComponent().resolving(String(include.1)), depth: depth + 1)
            } else if let setting = line.wholeMatch(of: /\s*(\w+)\s*=\s*(.*?)[\s;]*(?:\/\/.*)?/) {
                self[String(setting.1)] = String(setting.2)
            }
        }
    }

    /// The flags that give the language as Xcode would. A project's other flags are never passed on.
    var languageFlags: [String] {
        let isSwift6 = self["SWIFT_VERSION"]?.hasPrefix("6") == true
        let other = (self["OTHER_SWIFT_FLAGS"] ?? "").split { $0 == " " || $0 == "\"" }.map(String.init)
        func arguments(of flag: String) -> [String] { zip(other, other.dropFirst()).filter { $0.0 == flag }.map(\.1) }

        var features = all(startingWith: "SWIFT_UPCOMING_FEATURE_").filter { $0.value == "YES" }
            .map { $0.name.split(separator: "_").map(\.capitalized).joined() }
        features += arguments(of: "-enable-upcoming-feature")
        if self["SWIFT_APPROACHABLE_CONCURRENCY"] == "YES" { features += Self.approachableConcurrency }
        if self["SWIFT_ENABLE_BARE_SLASH_REGEX"] != "NO" { features.append("BareSlashRegexLiterals") }
        let conditions =
            (self["SWIFT_ACTIVE_COMPILATION_CONDITIONS"] ?? "").split(separator: " ").map(String.init)
            + arguments(of: "-D") + other.filter { $0.hasPrefix("-D") }.map { String($0.dropFirst(2)) }

        func flags(_ flag: String, _ names: [String]) -> [String] {
            Set(names).filter { $0.wholeMatch(of: /\w+/) != nil }.sorted().flatMap { [flag, $0] }
        }
        return ["-swift-version", isSwift6 ? "6" : "5"]
            + (self["SWIFT_DEFAULT_ACTOR_ISOLATION"] == "MainActor" ? ["-default-isolation", "MainActor"] : [])
            + flags("-enable-upcoming-feature", features.filter { !Self.skippedFeatures.contains($0) })
            + flags("-D", conditions)
    }
}
