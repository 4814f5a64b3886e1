import RootstockSupport
import RootstockWire

/// The file that remembers who has signed in and out from the app. It serves only the server that gave the tokens out.
///
/// Its lines are the server, the token, and then one for each token to revoke and each account that has left.
package struct SavedSignIn {
    package struct Contents: Equatable {
        var token: String?
        /// Those of users who have signed out while the server was out of reach. They are used for nothing else.
        var tokensToRevoke: Set<String> = []
        /// The accounts that have signed out, for the stores that were closed at the time.
        package var departedAccounts: Set<String> = []
    }

    private static let lock = ThreadLock()
    private static let revocationPrefix = "revoke "
    private static let departurePrefix = "left "

    private let file: URL
    private let server: String

    package init(for settings: CloudSettings) {
        let container = settings.container?.replacing("/", with: "-") ?? ""
        file = (settings.folder ?? .applicationSupportDirectory).appending(path: "\(container).sign-in")
        server = settings.url ?? ""
    }

    package var contents: Contents {
        let text = (try? String(contentsOf: file, encoding: .utf8)) ?? ""
        let lines = text.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
        guard lines.count >= 2, lines[0] == server else { return Contents() }
        func values(after prefix: String) -> Set<String> {
            Set(lines.dropFirst(2).filter { $0.hasPrefix(prefix) }.map { String($0.dropFirst(prefix.count)) })
        }
        return Contents(
            token: lines[1].isEmpty ? nil : lines[1], tokensToRevoke: values(after: Self.revocationPrefix),
            departedAccounts: values(after: Self.departurePrefix))
    }

    package func update(_ change: (inout Contents) -> Void) throws {
        try Self.lock.withLock {
            let old = contents
            var new = old
            change(&new)
            guard new != old else { return }
            let lines =
                [server, new.token ?? ""] + new.tokensToRevoke.sorted().map { Self.revocationPrefix + $0 }
                + new.departedAccounts.sorted().map { Self.departurePrefix + $0 }
            try write(lines.joined(separator: "\n"))
        }
    }

    private func write(_ text: String) throws {
        do { try file.writeSecret(text, replacing: true) } catch {
            throw CKError(.internalError, "Cannot write \(file.path): \(error.localizedDescription)")
        }
    }
}
