import RootstockSQLite

/// A zone as one database has it.
struct StoredZone {
    static var columns: SQL { "id, name, epoch, clock, deleted, shared, source" }

    /// The zone that holds the records, which for a shared database is the owner's.
    private(set) var id: Int64
    private(set) var name: String
    let epoch: String
    /// The database's clock at the zone's last change.
    let clock: Int64
    let isDeleted: Bool
    private(set) var mayHaveShares: Bool
    /// Set if the zone is reached through a share.
    var owner: String?
    /// For a participant: the permission that each share gives, by its name.
    var access: [String: Participant.Permission]?
    /// In a shared database: the zone's own row, to which its `sightings` belong.
    private(set) var feed: Int64?

    init(_ row: Row) {
        id = row.integer(0)
        name = row.text(1)
        epoch = row.text(2)
        clock = row.integer(3)
        isDeleted = row.integer(4) == 1
        mayHaveShares = row.integer(5) == 1
    }

    /// A zone of a shared database. It shows nothing until it is given its ``access``.
    init(shared row: Row) {
        self.init(row)
        feed = id
        id = row.integer(6)
        owner = String(name.prefix { $0 != " " })
        name = String(name.drop { $0 != " " }.dropFirst())
        mayHaveShares = true
        access = [:]
    }

    /// What a shared database stores as the name of someone's zone.
    static func sharedName(_ name: String, owner: String) -> String { "\(owner) \(name)" }

    var isDefault: Bool { name == ZoneID.defaultName }

    /// Whether the caller's shares cover a record. In any other database, they need not.
    func shows(_ record: StoredRecord) -> Bool {
        access.map { !record.isDeleted && $0[record.coveringShare] != nil } ?? true
    }

    func allowsWriting(in share: String) -> Bool { access.map { $0[share] == .readWrite } ?? true }
}

extension ZoneID {
    var owner: String? { ownerRecordName ?? ownerName }
}
