import RootstockWire

extension CKShare {
    /// What an invitation is to. The container fetches it by the share's URL, and accepts it.
    public final class Metadata: NSObject, @unchecked Sendable {
        /// The share's container.
        public let containerIdentifier: String
        /// The share. Until the user has accepted, it lists only them and the owner.
        public let share: CKShare
        /// The record at the top, or nil if a whole zone is shared.
        public let hierarchicalRootRecordID: CKRecord.ID?
        /// The record at the top, if the operation asked for it.
        public let rootRecord: CKRecord?
        /// Whose share it is.
        public let ownerIdentity: CKUserIdentity
        /// The current user's role.
        public let participantRole: ParticipantRole
        /// Whether the current user has accepted.
        public let participantStatus: ParticipantAcceptanceStatus
        /// What the current user may do after accepting.
        public let participantPermission: ParticipantPermission

        /// The record at the top, or the share itself if a whole zone is shared.
        public var rootRecordID: CKRecord.ID { hierarchicalRootRecordID ?? share.recordID }

        init(_ wire: InvitationResults.Entry, in container: CKContainer) async throws {
            let database = container.database(with: wire.participantType == .owner ? .private : .shared)
            let zone = database.zoneID(wire.zoneID)
            guard let share = try await database.record(from: wire.share, in: zone) as? CKShare else {
                throw CKError(.serverResponseLost, "The server answered an invitation without a share.")
            }
            self.share = share
            containerIdentifier = container.containerIdentifier ?? wire.containerIdentifier ?? ""
            hierarchicalRootRecordID = wire.rootRecordName.map { CKRecord.ID(recordName: $0, zoneID: zone) }
            rootRecord = if let root = wire.rootRecord { try await database.record(from: root, in: zone) } else { nil }
            ownerIdentity = share.owner.userIdentity
            participantRole = ParticipantRole(wire.participantType)
            participantStatus = ParticipantAcceptanceStatus(wire.participantStatus)
            participantPermission = ParticipantPermission(wire.participantPermission)
        }
    }
}
