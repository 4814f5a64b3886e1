import RootstockWire

/// What a share has besides its fields.
struct ShareTerms: Codable {
    struct Access: Equatable, Codable {
        var publicPermission = Participant.Permission.noAccess
        var participants = [ShareTerms.newOwner]
    }

    /// Stands for the current user until the first save.
    static let newOwner = Participant(
        UserIdentity(userRecordName: CKCurrentUserDefaultName), id: "", type: .owner, permission: .readWrite,
        status: .accepted)

    /// Nil for the share of a whole zone.
    let root: String?
    var current = Access()
    /// As the server last had it.
    var saved: Access?
    var url: URL?
    /// The current user's `participantId`.
    var callerID: String?

    /// Adds only what has changed, unless the save is of all keys.
    func addChanges(to record: inout Record, isComplete: Bool) {
        record.forRecord = root.map { Boxed(Reference(recordName: $0)) }
        if isComplete || current.publicPermission != saved?.publicPermission {
            record.publicPermission = current.publicPermission
        }
        if isComplete || current.participants != saved?.participants { record.participants = current.participants }
    }
}

extension ShareTerms {
    /// Nil unless the record is a share.
    init?(_ wire: Record, server: String?) {
        guard wire.recordType == Share.recordType else { return nil }
        let access = Access(publicPermission: wire.publicPermission ?? .noAccess, participants: wire.participants ?? [])
        self.init(
            root: wire.forRecord?.value.recordName, current: access, saved: access,
            url: wire.shortGUID.flatMap { URL(string: server ?? "")?.appending(components: "share", $0) },
            callerID: wire.currentUserParticipant?.value.participantId)
    }
}
