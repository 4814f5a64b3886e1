import RootstockFoundation

/// A product of a package that a project's target links.
struct Product {
    let name: String
    /// Nil if the package is a local one.
    let remote: RemotePackage?
}

/// A package in a git repository.
struct RemotePackage {
    let location: String
    /// The arguments of `.package(url:…)` that say which versions will do.
    let requirement: String

    /// What SwiftPM tells packages apart by.
    static func identity(of location: String) -> String {
        let name = (location.split { $0 == "/" || $0 == ":" }.last ?? "").lowercased()
        return name.hasSuffix(".git") ? String(name.dropLast(4)) : name
    }

    var identity: String { Self.identity(of: location) }

    init(location: String, requirement: String) {
        self.location = location
        self.requirement = requirement
    }

    init(location: String, xcodeRequirement written: Document) {
        func text(_ key: String) -> String { (written[key].string ?? "").debugDescription }
        self.location = location
        requirement =
            switch written["kind"].string {
            case "upToNextMinorVersion": ".upToNextMinor(from: \(text("minimumVersion")))"
            case "versionRange": "\(text("minimumVersion"))..<\(text("maximumVersion"))"
            case "exactVersion": "exact: \(text("version"))"
            case "branch": "branch: \(text("branch"))"
            case "revision": "revision: \(text("revision"))"
            default: "from: \(text("minimumVersion"))"
            }
    }

    /// Reads a dependency of a manifest.
    init(dependency: Document) {
        let place = dependency["location"]
        location = place["remote"].elements.first?["urlString"].string ?? place["local"].strings.first ?? ""
        let written = dependency["requirement"]
        if let range = written["range"].elements.first {
            let bounds = ["lowerBound", "upperBound"].map { (range[$0].string ?? "").debugDescription }
            requirement = bounds.joined(separator: "..<")
        } else {
            requirement = written.entries.map { "\($0.key): \(($0.value.strings.first ?? "").debugDescription)" }
                .joined()
        }
    }
}
