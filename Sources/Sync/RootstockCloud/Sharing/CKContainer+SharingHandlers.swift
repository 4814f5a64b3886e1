extension CKContainer {
    /// Reports someone to invite to a share.
    @preconcurrency
    public func fetchShareParticipant(
        withEmailAddress emailAddress: String,
        completionHandler: @escaping @Sendable (CKShare.Participant?, (any Error)?) -> Void
    ) {
        report(to: completionHandler, work: { try await self.shareParticipant(forEmailAddress: emailAddress) })
    }

    /// Reports `unknownItem`, since accounts have no phone numbers.
    @preconcurrency
    public func fetchShareParticipant(
        withPhoneNumber phoneNumber: String,
        completionHandler: @escaping @Sendable (CKShare.Participant?, (any Error)?) -> Void
    ) {
        report(to: completionHandler, work: { try await self.shareParticipant(forPhoneNumber: phoneNumber) })
    }

    /// Reports a user to invite to a share.
    @preconcurrency
    public func fetchShareParticipant(
        withUserRecordID userRecordID: CKRecord.ID,
        completionHandler: @escaping @Sendable (CKShare.Participant?, (any Error)?) -> Void
    ) {
        report(to: completionHandler, work: { try await self.shareParticipant(forUserRecordID: userRecordID) })
    }

    /// Reports people to invite to a share.
    @preconcurrency
    public func fetchShareParticipants(
        forEmailAddresses emails: [String],
        completionHandler:
            @escaping @Sendable (Result<[String: Result<CKShare.Participant, any Error>], any Error>) -> Void
    ) {
        report(result: completionHandler, work: { try await self.shareParticipants(forEmailAddresses: emails) })
    }

    /// Reports `unknownItem` for each, since accounts have no phone numbers.
    @preconcurrency
    public func fetchShareParticipants(
        forPhoneNumbers phoneNumbers: [String],
        completionHandler:
            @escaping @Sendable (Result<[String: Result<CKShare.Participant, any Error>], any Error>) -> Void
    ) {
        report(result: completionHandler, work: { try await self.shareParticipants(forPhoneNumbers: phoneNumbers) })
    }

    /// Reports users to invite to a share.
    @preconcurrency
    public func fetchShareParticipants(
        forUserRecordIDs userRecordIDs: [CKRecord.ID],
        completionHandler:
            @escaping @Sendable (Result<[CKRecord.ID: Result<CKShare.Participant, any Error>], any Error>) -> Void
    ) {
        report(result: completionHandler, work: { try await self.shareParticipants(forUserRecordIDs: userRecordIDs) })
    }

    /// Reports what an invitation is to.
    @preconcurrency
    public func fetchShareMetadata(
        with url: URL, completionHandler: @escaping @Sendable (CKShare.Metadata?, (any Error)?) -> Void
    ) {
        report(to: completionHandler, work: { try await self.shareMetadata(for: url) })
    }

    /// Reports what invitations are to.
    @preconcurrency
    public func fetchShareMetadatas(
        for urls: [URL],
        completionHandler: @escaping @Sendable (Result<[URL: Result<CKShare.Metadata, any Error>], any Error>) -> Void
    ) {
        report(result: completionHandler, work: { try await self.shareMetadatas(for: urls) })
    }

    /// Accepts an invitation.
    @preconcurrency
    public func accept(
        _ metadata: CKShare.Metadata, completionHandler: @escaping @Sendable (CKShare?, (any Error)?) -> Void
    ) {
        report(to: completionHandler, work: { try await self.accept(metadata) })
    }

    /// Accepts invitations.
    @preconcurrency
    public func accept(
        _ metadatas: [CKShare.Metadata],
        completionHandler:
            @escaping @Sendable (Result<[CKShare.Metadata: Result<CKShare, any Error>], any Error>) -> Void
    ) {
        report(result: completionHandler, work: { try await self.accept(metadatas) })
    }
}
