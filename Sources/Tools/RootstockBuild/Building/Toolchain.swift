import RootstockFoundation
import RootstockSupport

/// The Swift compiler on the `PATH`.
package struct Toolchain: Sendable {
    private struct TargetInfo: Decodable {
        struct Paths: Decodable { let runtimeResourcePath: String }

        let compilerVersion: String
        let paths: Paths
    }

    static let download = "https://www.swift.org/install/linux/"
    /// Nobody could answer a question for a password.
    private static let gitVariables = ["GIT_TERMINAL_PROMPT": "0"]
    private static let found = Guarded<Toolchain?>(nil)

    let compiler: URL
    /// Such as "Swift version 6.3.1 (swift-6.3.1-RELEASE)".
    let version: String
    /// Its `lib/swift`. The compiler knows that even where `swiftc` is a version manager's stand-in.
    private let resources: URL

    /// The libraries that every Swift program loads.
    var runtime: URL { resources.appending(path: "linux") }
    /// SwiftSyntax, which macros load.
    var hostLibraries: URL { resources.appending(path: "host") }
    var hasFastLinker: Bool { resources.resolving("../../bin/ld.lld").exists }
    var indexLibrary: URL { resources.resolving("../libIndexStore.so") }
    var packageManager: Tool {
        Tool(compiler.deletingLastPathComponent().appending(path: "swift"), environment: Self.gitVariables)
    }

    /// One of the toolchain's programs, such as `clang`.
    func tool(_ name: String) -> Tool { Tool(resources.resolving("../../bin/\(name)")) }

    /// The modules in one of its folders.
    func modules(in folder: URL) -> [URL] { folder.children.filter { $0.pathExtension == "swiftmodule" } }

    /// - Parameter wanted: What to advise installing, if there is none.
    static func find(wanted: String) throws -> Toolchain {
        if let known = found.current { return known }
        guard let compiler = Tool(named: "swiftc")?.program else {
            throw CommandError(
                "Building an app needs \(wanted), and there is no `swiftc` on the PATH. Get it from \(download)")
        }
        let answer = try Tool(compiler).run(["-print-target-info"]).output
        // Warnings may come before it.
        let json = answer.drop { $0 != "{" }
        guard let info = try? JSONDecoder().decode(TargetInfo.self, from: Data(json.utf8)) else {
            throw CommandError(
                "Building an app needs \(wanted), and \(compiler.path) does not work. It says:\n\n\(answer.prefix(1000))"
            )
        }
        let toolchain = Toolchain(
            compiler: compiler, version: info.compilerVersion,
            resources: URL(filePath: info.paths.runtimeResourcePath).normalized)
        found.withValue { $0 = toolchain }
        return toolchain
    }

    /// Those of the runtime's libraries that a program loads, directly or not.
    func runtimeLibraries(of program: URL) throws -> [URL] {
        guard var ldd = Tool(named: "ldd") else { throw CommandError("There is no `ldd` on the PATH.") }
        ldd.environment = ["LD_LIBRARY_PATH": runtime.path]
        let listing = try ldd.run([program.path])
        guard listing.succeeded else { throw CommandError("`ldd` cannot read \(program.path): \(listing.output)") }
        return listing.output.matches(of: /(\S+) =>/).map { runtime.appending(path: $0.1) }.filter(\.exists)
    }
}
