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
    .target(name: "CRootstockFoundation", linkerSettings: [.linkedLibrary("_FoundationICU")]),
    .target(name: "RootstockFoundation", dependencies: ["CRootstockFoundation", "RootstockMacros"]),
    .target(name: "RootstockSQLite", dependencies: ["CSQLite"]),
    .target(
        name: "RootstockData",
        dependencies: ["CRootstockRuntime", "RootstockFoundation", "RootstockMacros", "RootstockSQLite"],
        // Checking each access at run time slows bulk work noticeably. Debug builds, and so the tests, still check.
        swiftSettings: [.unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release))]),
    .target(name: "RootstockSync", dependencies: ["RootstockCloud", "RootstockData"]),
    .target(name: "SwiftData", dependencies: ["RootstockData", "RootstockSync"]),
    .target(name: "CoreData", dependencies: ["RootstockFoundation"]),
    .target(name: "os", dependencies: ["RootstockFoundation"]),
    .target(name: "OSLog", dependencies: ["os"]),
    .target(name: "Combine", dependencies: ["RootstockFoundation"]),
    .target(name: "UniformTypeIdentifiers", dependencies: ["RootstockFoundation"]),
    .target(name: "UserNotifications", dependencies: ["RootstockFoundation"]),
    .executableTarget(
        name: "Benchmarks", dependencies: ["SwiftData", "SwiftUI", "CSQLite", "RootstockServer"], path: "Benchmarks"),
]

/// The page, script and styles, which are compiled into every app.
let clientFiles = [
    "gestures.js", "layout.js", "layout.css", "motion.js",
    "index.html", "icon.svg", "main.js", "connection.js", "document.js", "fields.js", "lists.js", "menus.js",
    "navigation.js", "base.css", "controls.css", "lists.css", "navigation.css",
    "device.js", "text.css",
    "choices.js", "dialogs.js", "dragging.js", "focus.js", "traits.js", "window.js", "windowing.js", "dialogs.css",
    "values.css",
]

let screenTargets: [Target] = [
    .target(name: "CRootstockImages"),
    .target(
        name: "RootstockUI", dependencies: ["CRootstockImages", "Combine", "RootstockFoundation", "RootstockMacros"]),
    .target(name: "RootstockTesting", dependencies: ["RootstockUI"]),
    .target(name: "CMicroHTTPD", linkerSettings: [.linkedLibrary("microhttpd"), .linkedLibrary("crypto")]),
    .target(name: "RootstockHTTP", dependencies: ["CMicroHTTPD"]),
    .target(
        name: "RootstockWeb", dependencies: ["RootstockHTTP", "RootstockUI"],
        resources: clientFiles.map { .embedInCode("Client/\($0)") }),
    .target(name: "RootstockDataUI", dependencies: ["RootstockMacros", "RootstockUI", "SwiftData"]),
    .target(name: "SwiftUI", dependencies: ["RootstockDataUI", "RootstockWeb"]),
    .target(name: "UIKit", dependencies: ["RootstockUI"]),
    .target(name: "AppKit", dependencies: ["RootstockUI"]),
    .target(name: "Cocoa", dependencies: ["AppKit"]),
    .target(name: "PhotosUI", dependencies: ["RootstockUI"]),
    .target(name: "Charts", dependencies: ["RootstockUI"]),
    .executableTarget(name: "People", dependencies: ["PhotosUI", "SwiftData", "SwiftUI"], path: "Examples/People"),
    .executableTarget(name: "Trips", dependencies: ["SwiftData", "SwiftUI"], path: "Examples/Trips"),
    .executableTarget(name: "Crew", dependencies: ["SwiftData", "SwiftUI"], path: "Examples/Crew"),
    .executableTarget(name: "Dogs", dependencies: ["PhotosUI", "SwiftData", "SwiftUI"], path: "Examples/Dogs"),
    .executableTarget(name: "Gallery", dependencies: ["Charts", "SwiftUI"], path: "Tests/Apps/Gallery"),
    // In Swift 5 mode, as most apps are; the examples are in Swift 6 mode.
    .executableTarget(
        name: "Catalog", dependencies: ["SwiftData", "SwiftUI"], path: "Tests/Apps/Catalog",
        swiftSettings: [.swiftLanguageMode(.v5)]),
    .executableTarget(
        name: "Workbench", dependencies: ["SwiftUI"], path: "Tests/Apps/Workbench",
        swiftSettings: [.swiftLanguageMode(.v5)]),
    .executableTarget(
        name: "Journal", dependencies: ["SwiftData", "SwiftUI", "UserNotifications", "os"],
        path: "Tests/Apps/Journal", exclude: ["photo.heic"]),
]

let cloudTargets: [Target] = [
    .target(name: "RootstockWire"),
    .target(name: "CRootstockCurl"),
    .target(name: "RootstockCloud", dependencies: ["CRootstockCurl", "RootstockFoundation", "RootstockWire"]),
    .target(name: "CloudKit", dependencies: ["RootstockCloud"]),
    .executableTarget(name: "Fruits", dependencies: ["CloudKit", "PhotosUI", "SwiftUI"], path: "Examples/Fruits"),
    .systemLibrary(name: "CPostgres", providers: [.apt(["libpq-dev"])]),
    .systemLibrary(name: "CCrypto", providers: [.apt(["libssl-dev"])]),
    .target(
        name: "RootstockServer",
        dependencies: [
            "CCrypto", "CPostgres", "RootstockFoundation", "RootstockHTTP", "RootstockSQLite", "RootstockWire",
        ]),
    .target(name: "RootstockConsole", dependencies: ["RootstockServer", "RootstockUI", "RootstockWeb"]),
]

let commandTargets: [Target] = [
    .target(name: "RootstockExchange", dependencies: ["RootstockData"]),
    .target(name: "RootstockInspector", dependencies: ["RootstockData", "RootstockUI", "RootstockWeb"]),
    .target(
        name: "RootstockCommands",
        dependencies: ["RootstockConsole", "RootstockExchange", "RootstockInspector", "RootstockServer"]),
    .executableTarget(name: "rootstock", dependencies: ["RootstockCommands"]),
]

let testTargets: [Target] = [
    .testTarget(name: "RootstockCloudTests", dependencies: ["CloudKit", "RootstockServer"]),
    .testTarget(name: "RootstockSyncTests", dependencies: ["RootstockExchange", "RootstockServer", "SwiftData"]),
    .testTarget(name: "RootstockServerTests", dependencies: ["RootstockServer"]),
    .testTarget(name: "FuzzTests", dependencies: ["CloudKit", "RootstockCommands", "SwiftUI"]),
    .executableTarget(name: "Workload", dependencies: ["SwiftData"], path: "Tests/Apps/Workload"),
    .executableTarget(name: "Churn", dependencies: ["SwiftData", "SwiftUI"], path: "Tests/Apps/Churn"),
    .testTarget(name: "CombineTests", dependencies: ["Combine", "UserNotifications"]),
    .testTarget(name: "ChartsTests", dependencies: ["Charts", "RootstockTesting", "SwiftUI"]),
    .testTarget(name: "RootstockCommandsTests", dependencies: ["RootstockCommands"]),
    .testTarget(name: "RootstockUITests", dependencies: ["RootstockTesting", "RootstockUI"]),
    .testTarget(name: "RootstockDataUITests", dependencies: ["RootstockTesting", "SwiftData", "SwiftUI"]),
    .testTarget(name: "RootstockWebTests", dependencies: ["RootstockWeb"]),
    .testTarget(name: "RootstockFoundationTests", dependencies: ["RootstockFoundation", "OSLog", "CoreData"]),
    .testTarget(
        name: "RootstockDataTests", dependencies: ["SwiftData", "RootstockExchange", "RootstockSQLite", "CoreData"]),
]

/// The modules that an app may import.
let frameworks = [
    "SwiftData", "SwiftUI", "Charts", "Combine", "CoreData", "OSLog", "PhotosUI", "UIKit", "UserNotifications", "os",
    "AppKit", "CloudKit", "Cocoa", "UniformTypeIdentifiers",
]

let targets = dataTargets + screenTargets + cloudTargets + commandTargets + testTargets

// A module lies in the folder of its layer, where SwiftPM does not look by itself.
let layers = ["Apple", "Base", "C", "Data", "Screens", "Serving", "Sync", "Tools"]
for target in targets where target.path == nil {
    target.path = (layers.map { "Sources/\($0)/\(target.name)" } + ["Tests/Unit/\(target.name)"])
        .first { FileManager.default.fileExists(atPath: "\(Context.packageDirectory)/\($0)") }
}

let package = Package(
    name: "Rootstock",
    products: frameworks.map { .library(name: $0, targets: [$0]) } + [
        .executable(name: "rootstock", targets: ["rootstock"]),
        .library(name: "RootstockTesting", targets: ["RootstockTesting"]),
        // What `rootstock build` links every app with.
        .library(name: "RootstockFrameworks", type: .static, targets: frameworks),
    ],
    targets: targets
)
