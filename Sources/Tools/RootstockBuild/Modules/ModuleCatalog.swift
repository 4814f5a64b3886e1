import RootstockFoundation

/// Tells which modules each of a project's targets may import.
final class ModuleCatalog {
    /// What one target may import, by name.
    struct Scope {
        var targets: [String: Target] = [:]
        var macros: [String: Target] = [:]
        var problems: [String: PackageProblem] = [:]
    }

    let project: Project
    let replacements: Replacements
    let packages: PackageSet
    /// The targets of packages, by their folders and names, since listing their files takes time.
    private var members: [String: Target] = [:]

    init(_ project: Project, toolchain: Toolchain) throws {
        var project = project
        let replacements = try Replacements(beside: project.root)
        project.targets = project.targets.map(replacements.applied)
        self.project = project
        self.replacements = replacements
        packages = PackageSet(of: project, replaced: Set(replacements.modules.keys), toolchain: toolchain)
        if replacements.hasFiles { try replacements.checkUse(by: project.targets + localTargets) }
    }

    /// The folders that hold the project and its local packages.
    var folders: [URL] {
        let all = Set([project.root] + project.targets.map(\.root) + packages.locals.map(\.manifest.folder))
        return all.filter { folder in !all.contains { $0 != folder && folder.isInside($0) } }.sorted {
            $0.path < $1.path
        }
    }

    var localTargets: [Target] { packages.locals.flatMap(\.members).map(target) }

    private func target(of member: PackageMember) -> Target {
        let key = "\(member.package.manifest.folder.path) \(member.name) \(member.package.traits.sorted())"
        let target = members[key] ?? replacements.applied(to: member.target(configuration: project.configuration))
        members[key] = target
        return target
    }

    func scope(of owner: Target, on platform: Platform) throws -> Scope {
        // As in Xcode, a project's target finds whatever is built for the project, whichever target links it.
        let peers = project.targets.filter { $0.ownPlatform == platform || $0.supports(platform) }
        let reach =
            try owner.member.map { try packages.reach(of: $0, on: platform) }
            ?? packages.reach(of: (peers + [owner]).flatMap(\.products), on: platform)
        var scope = Scope(problems: reach.problems)
        let importable: [Target.Kind] = owner.kind == .unitTests ? [.library, .app] : [.library]
        let siblings = owner.member == nil ? project.targets.filter { $0.kind == .library } + peers : []
        // A later one of a name takes the place of an earlier one.
        for target in reach.members.map(target) + siblings.filter({ importable.contains($0.kind) }) {
            if let problem = Self.problem(of: target) {
                scope.problems[target.moduleName] = problem
            } else {
                scope.targets[target.moduleName] = target
            }
        }
        for name in replacements.modules.keys {
            let original = scope.targets[name]
            scope.targets[name] = replacements.target(
                ofModule: name, replacing: original, configuration: project.configuration)
            scope.problems[name] = nil
        }
        scope.targets[owner.moduleName] = nil
        return scope
    }

    private static func problem(of target: Target) -> PackageProblem? {
        let title = "The module \(target.moduleName) cannot work here"
        if target.kind == .binary {
            return PackageProblem(title: title, reason: "It comes compiled, for Apple's systems.")
        }
        guard target.sources.isEmpty, target.kind == .library else { return nil }
        if target.foreignSources.contains(where: { ["m", "mm"].contains($0.pathExtension) }) {
            return PackageProblem(title: title, reason: "It is written in Objective-C.")
        }
        return target.isWrittenInC ? nil : PackageProblem(title: title, reason: "It has no Swift files.")
    }
}

extension Target {
    fileprivate func supports(_ platform: Platform) -> Bool {
        settings.words(of: "SUPPORTED_PLATFORMS").contains(platform.sdk)
    }
}
