import Foundation

/// Tells the developer, on standard error, about something that no call can throw.
package func warn(_ message: String) {
    try? FileHandle.standardError.write(contentsOf: Data("Rootstock: \(message)\n".utf8))
}
