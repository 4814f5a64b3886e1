import RootstockSupport
import RootstockWire

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The record name of the share of a whole zone.
public let CKRecordNameZoneWideShare = Share.zoneWideName

/// Gives other users a record with its descendants, or a whole zone. Save it in the private database, with its root.
public final class CKShare: CKRecord, @unchecked Sendable {
    /// The keys of the fields that describe a share.
    public enum SystemFieldKey {
        /// A key.
        public static let title = "cloudkit.title", thumbnailImageData = "cloudkit.thumbnailImageData",
            shareType = "cloudkit.type"
    }

    /// The participants as objects, which an app changes in place.
    private let members: Guarded<[Participant]>

    override init(_ state: State) {
        members = Guarded((state.terms?.current.participants ?? []).map(Participant.init))
        super.init(state)
    }

    private convenience init(id: CKRecord.ID, root: String?) {
        self.init(State(type: Share.recordType, id: id.wire, terms: ShareTerms(root: root)))
    }

    /// Creates a share of a record, and of all that have it as their parent or ancestor.
    public convenience init(rootRecord: CKRecord) {
        let id = CKRecord.ID(recordName: "Share-\(UUID().uuidString)", zoneID: rootRecord.recordID.zoneID)
        self.init(rootRecord: rootRecord, shareID: id)
    }

    /// Creates a share of a hierarchy, with an identifier in the root's zone.
    public convenience init(rootRecord: CKRecord, shareID: CKRecord.ID) {
        self.init(id: shareID, root: rootRecord.recordID.recordName)
        rootRecord.state.withValue { $0.share = shareID.recordName }
    }

    /// Creates a share of all the records of a custom zone.
    public convenience init(recordZoneID: CKRecordZone.ID) {
        self.init(id: CKRecord.ID(recordName: Share.zoneWideName, zoneID: recordZoneID), root: nil)
    }

    override var snapshot: State {
        var state = super.snapshot
        state.terms?.current.participants = participants.map(\.wire)
        return state
    }

    /// The invitation, to give to the participants. Nil until the share is saved.
    public var url: URL? { state.withValue { $0.terms?.url } }

    /// What anyone who has the URL may do after accepting. By default nothing.
    public var publicPermission: ParticipantPermission {
        get { ParticipantPermission(state.withValue { $0.terms?.current.publicPermission }) }
        set { state.withValue { $0.terms?.current.publicPermission = newValue.wire } }
    }

    /// The owner, and those who are invited or have accepted.
    public var participants: [Participant] { members.current }
    /// The user whose database has the records.
    public var owner: Participant { participants.first ?? Participant(ShareTerms.newOwner) }

    /// The current user's place in the share.
    public var currentUserParticipant: Participant? {
        let id = state.withValue { $0.terms?.callerID }
        return id == nil ? owner : participants.first { $0.participantID == id }
    }

    /// Invites someone with the next save. If they are in the share already, this replaces their permission.
    public func addParticipant(_ participant: Participant) {
        members.withValue { members in
            guard let index = members.firstIndex(where: participant.isSamePerson) else {
                return members.append(participant)
            }
            if members[index].role != .owner { members[index] = participant }
        }
    }

    /// Takes someone's access away with the next save. The owner stays.
    public func removeParticipant(_ participant: Participant) {
        members.withValue { $0.removeAll { $0.role != .owner && participant.isSamePerson(as: $0) } }
    }

    /// Takes the server's terms, unless they were changed again during the save.
    func noteTerms(_ saved: ShareTerms, afterSending sent: ShareTerms?) {
        var terms = saved
        if let current = snapshot.terms?.current, current != sent?.current {
            terms.current = current
        } else {
            members.withValue { members in
                members = saved.current.participants.map { wire in
                    let fresh = Participant(wire)
                    let kept = members.first { $0.role == .owner ? fresh.role == .owner : $0.isSamePerson(as: fresh) }
                    kept?.stored.withValue { $0 = wire }
                    return kept ?? fresh
                }
            }
        }
        state.withValue { $0.terms = terms }
    }
}
