import RootstockSQLite

/// The version whose stages a store's data has been through. Its schema may be ahead of that, since a tool without the
/// plan adds what it needs.
struct ReachedVersion: Codable, Equatable {
    let version: Schema.Version
    /// Whether an app with a plan has said so, after which only a plan moves it on.
    let isPlanned: Bool

    func supersedes(_ old: ReachedVersion?, in schema: StoredSchema?) -> Bool {
        version >= old?.version ?? schema?.version ?? version && (isPlanned || old?.isPlanned != true)
    }
}

extension Connection {
    /// Nil until a program with a plan or a `VersionedSchema` has opened the store.
    func reachedVersion() throws -> ReachedVersion? {
        try meta(.reachedVersion).map { try JSONDecoder().decode(ReachedVersion.self, from: $0) }
    }

    func setReachedVersion(_ reached: ReachedVersion) throws {
        try setMeta(.reachedVersion, to: .text(String(decoding: JSONEncoder().encode(reached), as: UTF8.self)))
    }
}

extension MetaName {
    fileprivate static let reachedVersion = Self(text: "reachedVersion")
}
