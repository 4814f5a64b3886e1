import RootstockFoundation

/// Compiles a package's target in C or C++, or describes a library that the machine has.
struct CCompilation {
    let module: Module
    let configuration: String

    private var member: PackageMember? { module.target.member }
    private var isSystemLibrary: Bool { module.target.kind == .systemLibrary }
    private var headers: URL { (isSystemLibrary ? member?.folder : member?.publicHeaders) ?? module.target.root }
    private var ownMap: URL { headers.appending(path: "module.modulemap") }
    private var moduleMap: URL { ownMap.exists ? ownMap : module.interfaceFolder.appending(path: "module.modulemap") }

    /// Clang's flags for those who import or include it.
    var searchFlags: [String] {
        ["-I\(headers.path)", "-fmodule-map-file=\(moduleMap.path)"] + packageConfiguration("--cflags")
    }

    var linkFlags: [String] {
        let hasCPlusPlus = module.target.foreignSources.contains(where: Self.isCPlusPlus)
        return packageConfiguration("--libs").filter { $0.hasPrefix("-l") || $0.hasPrefix("-L") }
            + (hasCPlusPlus ? ["-lstdc++"] : [])
    }

    /// Changes whenever a header does. One may include any other in its package, and a fetched package never changes.
    var interfaceSignature: String {
        let all =
            module.isRemote
            ? [] : module.target.root.files().filter { ["h", "hh", "hpp", "inc", "def"].contains($0.pathExtension) }
        return (headers.files() + all).map(\.signature).joined().digest
    }

    func run(toolchain: Toolchain, starting: () -> Void) throws -> Tool.Outcome {
        if !ownMap.exists { try moduleMap.write(ifDifferent: Data(generatedMap.utf8)) }
        let others = module.dependencies.map { CCompilation(module: $0, configuration: configuration) }
        let flags = ownFlags + ([self] + others).flatMap(\.searchFlags).filter { !$0.hasPrefix("-fmodule") }
        let files = member?.folder.files().map(\.signature) ?? []
        let stamp = Stamp(in: module.folder, flags + files + ([self] + others).map(\.interfaceSignature))
        guard !isSystemLibrary, !stamp.isCurrent else { return Tool.Outcome() }
        starting()
        stamp.remove()
        try? FileManager.default.removeItem(at: module.objectsFolder)
        try module.objectsFolder.makeFolder()
        for (number, file) in module.target.foreignSources.enumerated() where file.pathExtension != "metal" {
            let standard = member?.package.manifest.contents[
                Self.isCPlusPlus(file) ? "cxxLanguageStandard" : "cLanguageStandard"]
            let object = module.objectsFolder.appending(path: "\(number).o")
            let outcome = try toolchain.tool("clang").run(
                flags + (standard?.strings.map { "-std=\($0)" } ?? []) + ["-c", file.path, "-o", object.path])
            guard outcome.succeeded else { return outcome }
        }
        try stamp.write()
        return Tool.Outcome()
    }

    private static func isCPlusPlus(_ file: URL) -> Bool { ["cc", "cpp", "cxx"].contains(file.pathExtension) }

    private var ownFlags: [String] {
        guard let member else { return [] }
        func values(_ kind: String) -> [String] {
            member.values(of: kind, for: "c", "cxx", on: "linux", configuration: configuration)
        }
        return ["-fPIC", "-fblocks", "-w", "-DSWIFT_PACKAGE=1"]
            + (configuration == "Debug" ? ["-g", "-DDEBUG=1"] : ["-O2"])
            + values("define").map { "-D\($0)" }
            + values("headerSearchPath").map { "-I\(member.folder.resolving($0).path)" }
    }

    /// As SwiftPM makes it: of the header that is named after the module, or else of all.
    private var generatedMap: String {
        let header = ["\(module.name).h", "\(module.name)/\(module.name).h"].map { headers.appending(path: $0) }.first(
            where: \.exists)
        let umbrella =
            header.map { "umbrella header \($0.path.debugDescription)" } ?? "umbrella \(headers.path.debugDescription)"
        return "module \(module.name) { \(umbrella) export * }\n"
    }

    /// What `pkg-config` knows of a library. Without it, the usual places may still do.
    private func packageConfiguration(_ question: String) -> [String] {
        guard let name = member?.description["pkgConfig"].string,
            let answer = try? Tool(named: "pkg-config")?.output(of: [question, "--", name])
        else { return [] }
        return answer.split(whereSeparator: \.isWhitespace).map(String.init)
    }
}
