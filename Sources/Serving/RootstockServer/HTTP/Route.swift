/// The path of a call of the protocol.
struct Route {
    private let parts: [String]
    /// Nil if there is no such endpoint.
    let endpoint: String?

    init(_ path: String) {
        parts = path.utf8.split(separator: UInt8(ascii: "/")).map { String(Substring($0)) }
        let isDevice = parts.first == "device"
        let name = parts.dropFirst(isDevice ? 4 : 5).joined(separator: "/")
        let exists = EndpointCall.names.contains(name) && parts[1] == "1" && isDevice == name.hasPrefix("tokens/")
        endpoint = exists && (isDevice || parts[0] == "database") ? name : nil
    }

    var root: String? { parts.first }

    func resolve() throws -> (endpoint: String, address: DatabaseAddress) {
        guard let endpoint else {
            throw Failure(
                .notFound,
                "There is no such endpoint. Paths look like /database/1/CONTAINER/development/public/records/query.")
        }
        guard let environment = CloudEnvironment(rawValue: parts[3]),
            let scope = root == "device" ? .public : DatabaseScope(rawValue: parts[4])
        else {
            throw badRequest(
                "The environment is development or production, and the database is public, private or shared.")
        }
        return (endpoint, DatabaseAddress(parts[2], environment, scope))
    }
}
