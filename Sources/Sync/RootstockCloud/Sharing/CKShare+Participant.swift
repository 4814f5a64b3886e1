import RootstockSupport
import RootstockWire

extension CKShare {
    /// Why someone is in a share.
    public enum ParticipantRole: Int, Sendable { case unknown, owner, administrator, privateUser, publicUser }
    /// What someone may do with the shared records.
    public enum ParticipantPermission: Int, Sendable { case unknown, none, readOnly, readWrite }
    /// Whether someone has accepted.
    public enum ParticipantAcceptanceStatus: Int, Sendable { case unknown, pending, accepted, removed }

    /// Someone in a share. The container finds one to invite.
    public final class Participant: NSObject, @unchecked Sendable {
        /// Names a participant.
        public typealias ID = String
        /// Why someone is in a share.
        public typealias Role = ParticipantRole
        /// What someone may do with the shared records.
        public typealias Permission = ParticipantPermission
        /// Whether someone has accepted.
        public typealias AcceptanceStatus = ParticipantAcceptanceStatus

        let stored: Guarded<RootstockWire.Participant>
        var wire: RootstockWire.Participant { stored.current }

        init(_ wire: RootstockWire.Participant) { stored = Guarded(wire) }

        /// The user.
        public var userIdentity: CKUserIdentity { CKUserIdentity(wire.userIdentity) }
        /// The participant's identifier.
        public var participantID: ID { wire.participantId ?? "" }
        /// Whether they have accepted.
        public var acceptanceStatus: AcceptanceStatus { AcceptanceStatus(wire.acceptanceStatus) }

        /// Why they are in the share.
        public var role: Role {
            get { Role(wire.type) }
            set { stored.withValue { $0.type = newValue.wire } }
        }

        /// What they may do. A public user has the share's public permission.
        public var permission: Permission {
            get { Permission(wire.permission) }
            set { stored.withValue { $0.permission = newValue.wire } }
        }

        func isSamePerson(as other: Participant) -> Bool { wire.isSamePerson(as: other.wire) }

        public override func isEqual(_ other: Any?) -> Bool { (other as? Participant)?.participantID == participantID }
        public override var hash: Int { participantID.hashValue }
    }
}

/// An enum whose raw values are positions in a list of the protocol's values. The first stands for the unknown.
protocol WireNumbered: RawRepresentable<Int> {
    associatedtype Wire: Equatable
    static var wires: [Wire] { get }
    static var unknown: Self { get }
}

extension WireNumbered {
    init(_ wire: Wire?) { self = Self.wires.firstIndex { $0 == wire }.flatMap(Self.init(rawValue:)) ?? .unknown }

    var wire: Wire { Self.wires[rawValue] }
}

extension CKShare.ParticipantRole: WireNumbered {
    static let wires: [Participant.Role] = [.unknown, .owner, .administrator, .user, .publicUser]
}

extension CKShare.ParticipantPermission: WireNumbered {
    static let wires: [Participant.Permission] = [.unknown, .noAccess, .readOnly, .readWrite]
}

extension CKShare.ParticipantAcceptanceStatus: WireNumbered {
    static let wires: [Participant.Status] = [.unknown, .invited, .accepted, .removed]
}
