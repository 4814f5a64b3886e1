import RootstockFoundation

/// The versions of a project's remote packages, as SwiftPM has chosen and fetched them.
///
/// SwiftPM resolves a package of ours in the cache, which depends on the project's, so it writes nothing among those.
struct Resolution: Codable {
    /// The toolchain and Rootstock supply these packages' modules.
    static let suppliedPackages: Set = ["swift-syntax", "rootstock"]

    /// The sources of each package, by its identity.
    var folders: [String: URL] = [:]
    /// Why each of the others cannot be had.
    var failures: [String: String] = [:]
}
