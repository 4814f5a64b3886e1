import RootstockFoundation

/// A package whose sources are at hand.
final class LoadedPackage {
    let manifest: Manifest
    let isRemote: Bool
    /// The traits that its dependents have asked for.
    var requestedTraits: Set<String> = []

    init(manifest: Manifest, isRemote: Bool) {
        self.manifest = manifest
        self.isRemote = isRemote
    }

    /// Its targets, but for plug-ins, which are never run.
    var members: [PackageMember] {
        manifest.contents["targets"].elements.filter { $0["type"].string != "plugin" }
            .map { PackageMember(package: self, description: $0) }
    }

    func member(named name: String) -> PackageMember? { members.first { $0.name == name } }

    /// The targets of a product, if it has that.
    func members(ofProduct name: String) -> [PackageMember]? {
        manifest.contents["products"].elements.first { $0["name"].string == name }?["targets"].strings.compactMap(
            member)
    }

    var libraryNames: [String] {
        manifest.contents["products"].elements.filter { $0["type"]["library"].value != nil }.compactMap {
            $0["name"].string
        }
    }

    /// The traits that are on, with those that they turn on.
    var traits: Set<String> {
        var enabled: Set<String> = []
        var waiting = Array(requestedTraits.isEmpty && !isRemote ? ["default"] : requestedTraits)
        while let name = waiting.popLast() {
            guard enabled.insert(name).inserted else { continue }
            let trait = manifest.contents["traits"].elements.first { $0["name"].string == name }
            waiting += trait?["enabledTraits"].strings ?? []
        }
        return enabled.subtracting(["default"])
    }
}
