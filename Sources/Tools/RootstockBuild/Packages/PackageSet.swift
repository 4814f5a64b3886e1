import RootstockFoundation

/// A project's packages: its local ones, and the remote ones, which are fetched when one is first asked for.
final class PackageSet {
    /// The targets that some dependencies lead to, directly or not.
    struct Reach {
        var members: [PackageMember] = []
        /// The products whose packages cannot be had, by name.
        var problems: [String: PackageProblem] = [:]
    }

    private let project: Project
    private let toolchain: Toolchain
    /// Products that `.rootstock` replaces, and that so need no fetching.
    private let replaced: Set<String>
    /// By identity.
    private var packages: [String: Result<LoadedPackage, CommandError>] = [:]
    private var resolution: Resolution?
    private(set) var locals: [LoadedPackage] = []
    private(set) var unreadable: [PackageProblem] = []

    init(of project: Project, replaced: Set<String>, toolchain: Toolchain) {
        self.project = project
        self.replaced = replaced
        self.toolchain = toolchain
        for folder in project.localPackages { addLocal(folder) }
    }

    var hasUnfetched: Bool { resolution?.failures.isEmpty == false }

    private func addLocal(_ folder: URL) {
        let identity = folder.lastPathComponent.lowercased()
        guard packages[identity] == nil else { return }
        switch load(identity, from: folder, isRemote: false) {
        case .failure(let error):
            unreadable.append(
                PackageProblem(
                    title: "The package \(folder.lastPathComponent) cannot be used", reason: error.description,
                    isOfWholePackage: true))
        case .success(let package) where package.manifest.name == "Rootstock":
            break
        case .success(let package):
            locals.append(package)
            for other in package.manifest.localDependencies { addLocal(other) }
        }
    }

    private func load(_ identity: String, from folder: URL, isRemote: Bool) -> Result<LoadedPackage, CommandError> {
        let result = Result {
            LoadedPackage(manifest: try Manifest(of: folder, toolchain: toolchain), isRemote: isRemote)
        }
        .mapError(CommandError.init)
        packages[identity] = result
        return result
    }

    /// Nil for one whose modules are supplied here.
    private func package(_ identity: String) throws -> Result<LoadedPackage, CommandError>? {
        guard !Resolution.suppliedPackages.contains(identity) else { return nil }
        if let known = packages[identity] { return (try? known.get())?.manifest.name == "Rootstock" ? nil : known }
        let resolution = try resolve()
        if let folder = resolution.folders[identity] { return load(identity, from: folder, isRemote: true) }
        return .failure(
            CommandError(resolution.failures[identity] ?? "It is not in a git repository or a local folder."))
    }

    private func resolve() throws -> Resolution {
        if let resolution { return resolution }
        let linked = project.targets.flatMap(\.products).filter { !replaced.contains($0.name) }.compactMap(\.remote)
        let resolver = Resolver(
            project: project, locals: locals.map(\.manifest.folder),
            remotes: linked + locals.flatMap(\.manifest.remoteDependencies), toolchain: toolchain)
        let made = try resolver.resolve()
        resolution = made
        return made
    }

    /// What a project's targets may import: the products that they link, and those of the local packages.
    func reach(of products: [Product], on platform: Platform) throws -> Reach {
        var reach = Reach()
        for problem in unreadable { reach.problems[problem.title] = problem }
        for product in products where !replaced.contains(product.name) {
            guard let remote = product.remote else {
                let isKnown = locals.contains { $0.members(ofProduct: product.name) != nil }
                if !isKnown { reach.problems[product.name] = unreadable.first }
                continue
            }
            try add(product: product.name, of: remote.identity, traits: ["default"], on: platform, to: &reach)
        }
        for package in locals {
            for member in package.libraryNames.flatMap({ package.members(ofProduct: $0) ?? [] }) {
                try add(member, on: platform, to: &reach)
            }
        }
        return reach
    }

    /// What a package's target may import.
    func reach(of member: PackageMember, on platform: Platform) throws -> Reach {
        var reach = Reach()
        try add(member, on: platform, to: &reach)
        return reach
    }

    private func add(_ member: PackageMember, on platform: Platform, to reach: inout Reach) throws {
        let folder = member.package.manifest.folder
        guard !reach.members.contains(where: { $0.name == member.name && $0.package.manifest.folder == folder }) else {
            return
        }
        reach.members.append(member)
        for dependency in member.dependencies(on: platform) where !replaced.contains(dependency.name) {
            if dependency.package == nil, let sibling = member.package.member(named: dependency.name) {
                try add(sibling, on: platform, to: &reach)
                continue
            }
            let all = member.package.manifest.dependencies
            let wanted = (dependency.package ?? dependency.name).lowercased()
            let named = all.filter {
                $0["identity"].string == wanted
                    || $0["nameForTargetDependencyResolutionOnly"].string?.lowercased() == wanted
            }
            for candidate in named.isEmpty ? all : named {
                let traits =
                    candidate["traits"].value == nil
                    ? ["default"] : candidate["traits"].elements.compactMap { $0["name"].string }
                try add(
                    product: dependency.name, of: candidate["identity"].string ?? "", traits: traits, on: platform,
                    to: &reach)
            }
        }
    }

    private func add(
        product: String, of identity: String, traits: [String], on platform: Platform, to reach: inout Reach
    ) throws {
        switch try package(identity) {
        case nil:
            break
        case .failure(let error):
            reach.problems[product] = PackageProblem(
                title: "The package \(identity) cannot be \(packages[identity] == nil ? "fetched" : "used")",
                reason: error.description, isOfWholePackage: true)
        case .success(let package):
            package.requestedTraits.formUnion(traits)
            for member in package.members(ofProduct: product) ?? [] { try add(member, on: platform, to: &reach) }
        }
    }
}
