import RootstockSupport

extension URL {
    /// Returns true: there is no sandbox to step out of.
    public func startAccessingSecurityScopedResource() -> Bool { true }

    /// Balances ``startAccessingSecurityScopedResource()``.
    public func stopAccessingSecurityScopedResource() {}
}

extension FileManager {
    /// The folder of an app group, inside the program's own data folder. Asking for it creates it.
    public func containerURL(forSecurityApplicationGroupIdentifier groupIdentifier: String) -> URL? {
        guard !groupIdentifier.contains("/"), !groupIdentifier.allSatisfy({ $0 == "." }) else { return nil }
        let folder = URL.applicationSupportDirectory.appending(path: groupIdentifier, directoryHint: .isDirectory)
        return (try? folder.makePrivateFolder()).map { folder }
    }

    /// Nil, as on a device without iCloud Drive.
    public var ubiquityIdentityToken: (any NSCoding & NSCopying & NSObjectProtocol)? { nil }

    /// Nil, as on a device without iCloud Drive.
    public func url(forUbiquityContainerIdentifier containerIdentifier: String?) -> URL? { nil }
}
