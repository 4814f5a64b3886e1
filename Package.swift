// swift-tools-version: 6.2
import CompilerPluginSupport
import Foundation
import PackageDescription

/// The toolchain's own copy of SwiftSyntax, which spares users a package that takes minutes to build.
let hostLibraries: String = {
    let searchPath = (Context.environment["PATH"] ?? "").split(separator: ":")
    let candidates = searchPath.map { folder in
        URL(fileURLWithPath: "\(folder)/swiftc").resolvingSymlinksInPath()
            .deletingLastPathComponent().deletingLastPathComponent().appendingPathComponent("lib/swift/host").path
    }
    return candidates.first { FileManager.default.fileExists(atPath: "\($0)/SwiftSyntax.swiftmodule") }
        ?? "/usr/lib/swift/host"
}()
let findSwiftSyntax: [SwiftSetting] = [.unsafeFlags(["-I", hostLibraries])]
let linkSwiftSyntax: [LinkerSetting] = [
    .unsafeFlags(["-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries])
]

let dataTargets: [Target] = [
    .macro(name: "RootstockMacros", swiftSettings: findSwiftSyntax, linkerSettings: linkSwiftSyntax),
    .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
    .target(name: "CRootstockRuntime"),
    .target(name: "RootstockFoundation", dependencies: ["RootstockMacros"]),
    .target(name: "RootstockSQLite", dependencies: ["CSQLite"]),
    .target(
        name: "RootstockData",
        dependencies: ["CRootstockRuntime", "RootstockFoundation", "RootstockMacros", "RootstockSQLite"]),
    .target(name: "SwiftData", dependencies: ["RootstockData"]),
    .target(name: "CoreData", dependencies: ["RootstockFoundation"]),
    .target(name: "os", dependencies: ["RootstockFoundation"]),
    .target(name: "OSLog", dependencies: ["os"]),
    .executableTarget(
        name: "Benchmarks", dependencies: ["SwiftData", "CSQLite"], path: "Benchmarks"),
]

let screenTargets: [Target] = [
    .target(name: "RootstockUI", dependencies: ["RootstockFoundation", "RootstockMacros"])
]

let testTargets: [Target] = [
    .testTarget(name: "RootstockFoundationTests", dependencies: ["RootstockFoundation", "OSLog", "CoreData"]),
    .testTarget(name: "RootstockDataTests", dependencies: ["SwiftData", "RootstockSQLite", "CoreData"]),
]

let package = Package(
    name: "Rootstock",
    products: ["SwiftData", "CoreData", "os", "OSLog"].map { .library(name: $0, targets: [$0]) },
    targets: dataTargets + screenTargets + testTargets
)
