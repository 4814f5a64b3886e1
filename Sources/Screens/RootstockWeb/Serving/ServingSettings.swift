import RootstockHTTP

/// Where the environment tells the app to listen, and whom to let in.
struct ServingSettings {
    struct Invalid: Error, CustomStringConvertible {
        let description: String
    }

    let host: String
    let port: UInt16
    private(set) var publicAddress: PublicAddress?
    /// A token that outlasts the process.
    let accessToken: String?

    init(environment: [String: String]) throws(Invalid) {
        let variables = environment.filter { !$0.value.isEmpty }
        host = variables["ROOTSTOCK_HOST"] ?? "127.0.0.1"

        let number = variables["ROOTSTOCK_PORT"] ?? "0"
        guard let port = UInt16(number) else {
            throw Invalid(description: "ROOTSTOCK_PORT is \"\(number)\", but must be a number from 0 to 65535.")
        }
        self.port = port

        accessToken = variables["ROOTSTOCK_ACCESS_TOKEN"]
        if let accessToken, accessToken.wholeMatch(of: /[A-Za-z0-9_-]{20,}/) == nil {
            throw Invalid(
                description: """
                    ROOTSTOCK_ACCESS_TOKEN must be at least 20 letters, digits, hyphens and underscores. \
                    `openssl rand -hex 16` makes one.
                    """)
        }

        guard let url = variables["ROOTSTOCK_URL"] else { return }
        guard let address = PublicAddress(url) else {
            throw Invalid(description: "ROOTSTOCK_URL is \"\(url)\", but must look like https://example.com/notes.")
        }
        publicAddress = address
    }
}
