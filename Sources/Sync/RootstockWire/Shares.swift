/// The names and the limit that shares have.
package enum Share {
    package static let recordType = "cloudkit.share"
    /// The record name of the share of a whole zone.
    package static let zoneWideName = "cloudkit.zoneshare"
    /// The owner included.
    package static let participantLimit = 100
}

/// Someone who owns a share, is invited to it, or has accepted it.
package struct Participant: Hashable, Codable, Sendable {
    package enum Role: String, Codable, Sendable {
        case unknown = "UNKNOWN"
        case owner = "OWNER"
        case administrator = "ADMINISTRATOR"
        case user = "USER"
        case publicUser = "PUBLIC_USER"
    }

    package enum Permission: String, Codable, Sendable {
        case unknown = "UNKNOWN"
        case noAccess = "NONE"
        case readOnly = "READ_ONLY"
        case readWrite = "READ_WRITE"
    }

    package enum Status: String, Codable, Sendable {
        case unknown = "UNKNOWN"
        case invited = "INVITED"
        case accepted = "ACCEPTED"
        case removed = "REMOVED"
    }

    package var userIdentity: UserIdentity
    package var participantId: String?
    package var type: Role?
    package var permission: Permission?
    package var acceptanceStatus: Status?

    package init(_ identity: UserIdentity, id: String, type: Role, permission: Permission, status: Status) {
        userIdentity = identity
        participantId = id
        self.type = type
        self.permission = permission
        acceptanceStatus = status
    }

    /// Nil for someone who was invited by an email address that had no account.
    package var user: String? { userIdentity.userRecordName }
    package var email: String? { userIdentity.lookupInfo?.emailAddress }

    package func isSamePerson(as other: Participant) -> Bool {
        if let user, let otherUser = other.user { return user == otherUser }
        return email != nil && email?.lowercased() == other.email?.lowercased()
    }
}

/// The body of `records/resolve` and `records/accept`.
package struct Invitations: Codable, Sendable {
    package struct Entry: Codable, Sendable {
        /// The last part of the share's URL.
        package var value: String
        package var shouldFetchRootRecord: Bool?
        package var rootRecordDesiredKeys: [String]?

        package init(_ value: String) { self.value = value }
    }

    package var shortGUIDs: [Entry]
    /// An extension: gives timestamp fields their `exactTimes`.
    package var includeExactTimes: Bool?

    package init(_ shortGUIDs: [Entry]) { self.shortGUIDs = shortGUIDs }
}

/// The answer of `records/resolve` and `records/accept`.
package struct InvitationResults: Codable, Sendable {
    package struct Entry: Codable, Sendable {
        package var shortGUID: Invitations.Entry
        package var zoneID: ZoneID
        package var share: Record
        package var containerIdentifier: String?
        package var environment: CloudEnvironment?
        /// `PRIVATE` for the owner, or else `SHARED`.
        package var databaseScope: String?
        package var rootRecordName: String?
        package var rootRecord: Record?
        package var ownerIdentity: UserIdentity?
        package var participantType: Participant.Role?
        package var participantStatus: Participant.Status?
        package var participantPermission: Participant.Permission?

        package init(_ shortGUID: Invitations.Entry, share: Record, zoneID: ZoneID) {
            self.shortGUID = shortGUID
            self.share = share
            self.zoneID = zoneID
        }
    }

    package var results: [Entry]

    package init(_ results: [Entry]) { self.results = results }
}
