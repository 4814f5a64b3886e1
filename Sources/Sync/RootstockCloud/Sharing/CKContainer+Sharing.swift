import RootstockWire

extension CKContainer {
    /// Someone to invite to a share. An address without an account can accept once it has one.
    public func shareParticipant(forEmailAddress emailAddress: String) async throws -> CKShare.Participant {
        try await shareParticipants(forEmailAddresses: [emailAddress]).only()
    }

    /// Throws `unknownItem`, since accounts have no phone numbers.
    public func shareParticipant(forPhoneNumber phoneNumber: String) async throws -> CKShare.Participant {
        try await shareParticipants(forPhoneNumbers: [phoneNumber]).only()
    }

    /// A user to invite to a share.
    public func shareParticipant(forUserRecordID userRecordID: CKRecord.ID) async throws -> CKShare.Participant {
        try await shareParticipants(forUserRecordIDs: [userRecordID]).only()
    }

    /// People to invite to a share.
    public func shareParticipants(forEmailAddresses emails: [String]) async throws
        -> [String: Result<CKShare.Participant, any Error>]
    {
        try await participants(emails, by: CKUserIdentity.LookupInfo.init(emailAddress:))
    }

    /// Gives `unknownItem` for each, since accounts have no phone numbers.
    public func shareParticipants(forPhoneNumbers phoneNumbers: [String]) async throws
        -> [String: Result<CKShare.Participant, any Error>]
    {
        try await participants(phoneNumbers, by: CKUserIdentity.LookupInfo.init(phoneNumber:))
    }

    /// Users to invite to a share.
    public func shareParticipants(forUserRecordIDs userRecordIDs: [CKRecord.ID]) async throws
        -> [CKRecord.ID: Result<CKShare.Participant, any Error>]
    {
        try await participants(userRecordIDs, by: CKUserIdentity.LookupInfo.init(userRecordID:))
    }

    /// People to invite to a share.
    public func shareParticipants(for lookupInfos: [CKUserIdentity.LookupInfo]) async throws
        -> [CKUserIdentity.LookupInfo: Result<CKShare.Participant, any Error>]
    {
        try await participants(lookupInfos) { $0 }
    }

    /// What an invitation is to. The container's own server is asked, whatever host the URL names.
    public func shareMetadata(for url: URL) async throws -> CKShare.Metadata {
        try await shareMetadatas(for: [url]).only()
    }

    /// What invitations are to.
    public func shareMetadatas(for urls: [URL]) async throws -> [URL: Result<CKShare.Metadata, any Error>] {
        try await shareMetadatas(for: urls, withRoots: false, keys: nil)
    }

    /// Accepts an invitation, whose records are then in the shared database.
    @discardableResult
    public func accept(_ metadata: CKShare.Metadata) async throws -> CKShare { try await accept([metadata]).only() }

    /// Accepts invitations.
    @discardableResult
    public func accept(_ metadatas: [CKShare.Metadata]) async throws -> [CKShare.Metadata: Result<CKShare, any Error>] {
        try await oneByOne(metadatas) { try await call("records/accept", invitation(at: $0.share.url)).share }
    }

    func shareMetadatas(for urls: [URL], withRoots: Bool, keys: [CKRecord.FieldKey]?) async throws
        -> CKDatabase._Results<URL, CKShare.Metadata>
    {
        try await oneByOne(urls) { url in
            var entry = try invitation(at: url)
            entry.shouldFetchRootRecord = withRoots
            entry.rootRecordDesiredKeys = keys
            return try await call("records/resolve", entry)
        }
    }

    private func participants<Key: Hashable>(_ keys: [Key], by info: (Key) -> CKUserIdentity.LookupInfo) async throws
        -> CKDatabase._Results<Key, CKShare.Participant>
    {
        let answer: UserList = try await publicCloudDatabase.call(
            "users/discover", DiscoverUsers(keys.map { info($0).wire }))
        return try await CKDatabase._Results(keys, answer.users.map(Item.value)) { _, identity in
            guard identity.userRecordName != nil || identity.lookupInfo?.emailAddress != nil else {
                throw CKError(.unknownItem, "There is no such user. Invite people by their email addresses.")
            }
            return CKShare.Participant(
                Participant(identity, id: UUID().uuidString, type: .user, permission: .readOnly, status: .invited))
        }
    }

    private func invitation(at url: URL?) throws -> Invitations.Entry {
        guard let url, url.pathComponents.dropLast().last == "share" else {
            throw CKError(.invalidArguments, "This is not the URL of a share, which ends in /share/ and a code.")
        }
        return Invitations.Entry(url.lastPathComponent)
    }

    private func call(_ endpoint: String, _ entry: Invitations.Entry) async throws -> CKShare.Metadata {
        var request = Invitations([entry])
        request.includeExactTimes = true
        let answer: InvitationResults = try await publicCloudDatabase.call(endpoint, request)
        guard let result = answer.results.first else {
            throw CKError(.serverResponseLost, "The server's answer is empty.")
        }
        return try await CKShare.Metadata(result, in: self)
    }

    /// In the protocol, one bad invitation fails a whole request.
    private func oneByOne<Key: Hashable, Value>(_ keys: [Key], _ work: (Key) async throws -> Value) async throws
        -> CKDatabase._Results<Key, Value>
    {
        var results: CKDatabase._Results<Key, Value> = [:]
        for key in keys {
            do { results[key] = .success(try await work(key)) } catch let error as CKError
                where [.unknownItem, .permissionFailure, .invalidArguments, .tooManyParticipants].contains(error.code)
            {
                results[key] = .failure(error)
            }
        }
        return results
    }
}
