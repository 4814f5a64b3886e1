import RootstockWire

/// Someone who has an account, or who is invited to a share without one.
public final class CKUserIdentity: NSObject, @unchecked Sendable {
    /// How a user is found.
    public struct LookupInfo: Hashable, Sendable {
        let wire: UserIdentity.LookupInfo

        init(_ wire: UserIdentity.LookupInfo) { self.wire = wire }

        /// Finds a user by email address.
        public init(emailAddress: String) { self.init(.init(emailAddress: emailAddress)) }
        /// Finds nobody, since accounts have no phone numbers.
        public init(phoneNumber: String) { self.init(.init(phoneNumber: phoneNumber)) }
        /// Finds a user by their record.
        public init(userRecordID: CKRecord.ID) { self.init(.init(userRecordName: userRecordID.recordName)) }

        /// One for each address.
        public static func lookupInfos(withEmails emails: [String]) -> [Self] { emails.map(Self.init(emailAddress:)) }
        /// One for each number.
        public static func lookupInfos(withPhoneNumbers phoneNumbers: [String]) -> [Self] {
            phoneNumbers.map(Self.init(phoneNumber:))
        }
        /// One for each record.
        public static func lookupInfos(with recordIDs: [CKRecord.ID]) -> [Self] {
            recordIDs.map(Self.init(userRecordID:))
        }

        /// The email address, which only its owner and those who searched for it are told.
        public var emailAddress: String? { wire.emailAddress }
        /// The number that was searched for.
        public var phoneNumber: String? { wire.phoneNumber }
        /// The record that was searched for.
        public var userRecordID: CKRecord.ID? { wire.userRecordName.map { CKRecord.ID(recordName: $0) } }
    }

    /// The user's record.
    public let userRecordID: CKRecord.ID?
    /// The user's names.
    public let nameComponents: PersonNameComponents?
    /// How the user was found.
    public let lookupInfo: LookupInfo?
    /// Whether the user has an account.
    public var hasiCloudAccount: Bool { userRecordID != nil }

    init(_ wire: UserIdentity) {
        var name = PersonNameComponents()
        name.givenName = wire.nameComponents?.givenName
        name.familyName = wire.nameComponents?.familyName
        nameComponents = name
        userRecordID = wire.userRecordName.map { CKRecord.ID(recordName: $0) }
        lookupInfo = wire.lookupInfo.map(LookupInfo.init)
    }
}
