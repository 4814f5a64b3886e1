extension BuildSettings {
    private static let approachableConcurrency = [
        "DisableOutwardActorInference", "GlobalActorIsolatedTypesUsability", "InferIsolatedConformances",
        "InferSendableFromCaptures", "NonisolatedNonsendingByDefault",
    ]
    /// The features whose settings are not named after them.
    private static let renamedFeatures = [
        "DisableOutwardActorIsolation": "DisableOutwardActorInference",
        "ImportObjcForwardDecls": "ImportObjcForwardDeclarations",
    ]
    /// Members live in other modules here than on Apple's systems, and the others only restrict.
    private static let skippedFeatures = [
        "MemberImportVisibility", "InternalImportsByDefault", "ExistentialAny", "StrictConcurrency",
    ]

    var languageMode: String {
        let version = self["SWIFT_VERSION"] ?? "5"
        return version.hasPrefix("6") ? "6" : version.hasPrefix("4") ? "4.2" : "5"
    }

    /// The flags that give the language as Xcode would. A project's other flags are never passed on.
    var languageFlags: [String] {
        let other = words(of: "OTHER_SWIFT_FLAGS")
        func arguments(of flag: String) -> [String] { zip(other, other.dropFirst()).filter { $0.0 == flag }.map(\.1) }

        var features = all(startingWith: "SWIFT_UPCOMING_FEATURE_").filter { $0.value == "YES" }
            .map { $0.name.split(separator: "_").map(\.capitalized).joined() }.map { Self.renamedFeatures[$0] ?? $0 }
        features += arguments(of: "-enable-upcoming-feature")
        if self["SWIFT_APPROACHABLE_CONCURRENCY"] == "YES" { features += Self.approachableConcurrency }
        if self["SWIFT_ENABLE_BARE_SLASH_REGEX"] != "NO" { features.append("BareSlashRegexLiterals") }
        let conditions =
            words(of: "SWIFT_ACTIVE_COMPILATION_CONDITIONS") + arguments(of: "-D")
            + other.filter { $0.hasPrefix("-D") }.map { String($0.dropFirst(2)) }
        let isOnMainActor = self["SWIFT_DEFAULT_ACTOR_ISOLATION"] == "MainActor"

        func flags(_ flag: String, _ values: [String], like form: Regex<Substring> = /\w+/) -> [String] {
            Set(values).filter { $0.wholeMatch(of: form) != nil && !Self.skippedFeatures.contains(where: $0.hasPrefix) }
                .sorted().flatMap { [flag, $0] }
        }
        return ["-swift-version", languageMode] + (isOnMainActor ? ["-default-isolation", "MainActor"] : [])
            + flags("-enable-upcoming-feature", features)
            + flags("-enable-experimental-feature", arguments(of: "-enable-experimental-feature"), like: /\w.*/)
            + flags("-D", conditions) + flags("-package-name", words(of: "SWIFT_PACKAGE_NAME"))
    }
}
