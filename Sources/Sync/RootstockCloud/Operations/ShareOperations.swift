/// Finds people to invite to a share.
public final class CKFetchShareParticipantsOperation: CKOperation, @unchecked Sendable {
    /// Whom to find.
    public var userIdentityLookupInfos: [CKUserIdentity.LookupInfo]?
    /// Takes the result for each.
    public var perShareParticipantResultBlock:
        ((CKUserIdentity.LookupInfo, Result<CKShare.Participant, any Error>) -> Void)?
    /// Takes each who was found.
    public var shareParticipantFetchedBlock: ((CKShare.Participant) -> Void)?
    /// Takes the result of the request.
    public var fetchShareParticipantsResultBlock: ((Result<Void, any Error>) -> Void)?
    /// Takes the request's error, or a `partialFailure` if some were not found.
    public var fetchShareParticipantsCompletionBlock: (((any Error)?) -> Void)?

    /// Creates the operation.
    public convenience init(userIdentityLookupInfos: [CKUserIdentity.LookupInfo]) {
        self.init()
        self.userIdentityLookupInfos = userIdentityLookupInfos
    }

    override func run() async {
        let infos = userIdentityLookupInfos ?? []
        let result = await outcome { try await chosenContainer.shareParticipants(for: infos) }
        announce(infos, result) { info, found in
            perShareParticipantResultBlock?(info, found)
            if let participant = found.value { shareParticipantFetchedBlock?(participant) }
        }
        finish(result, onResult: fetchShareParticipantsResultBlock) { self.fetchShareParticipantsCompletionBlock?($1) }
    }
}

/// Fetches what invitations are to.
public final class CKFetchShareMetadataOperation: CKOperation, @unchecked Sendable {
    /// The invitations.
    public var shareURLs: [URL]?
    /// Whether each comes with the root of its hierarchy.
    public var shouldFetchRootRecord = false
    /// The fields of the roots to fetch, or nil for all.
    public var rootRecordDesiredKeys: [CKRecord.FieldKey]?
    /// Takes the result for each invitation.
    public var perShareMetadataResultBlock: ((URL, Result<CKShare.Metadata, any Error>) -> Void)?
    /// Takes the metadata or the error of each invitation.
    public var perShareMetadataBlock: ((URL, CKShare.Metadata?, (any Error)?) -> Void)?
    /// Takes the result of the request.
    public var fetchShareMetadataResultBlock: ((Result<Void, any Error>) -> Void)?
    /// Takes the request's error, or a `partialFailure` if some have failed.
    public var fetchShareMetadataCompletionBlock: (((any Error)?) -> Void)?

    /// Creates the operation.
    public convenience init(shareURLs: [URL]) {
        self.init()
        self.shareURLs = shareURLs
    }

    override func run() async {
        let urls = shareURLs ?? []
        let result = await outcome {
            try await chosenContainer.shareMetadatas(
                for: urls, withRoots: shouldFetchRootRecord, keys: rootRecordDesiredKeys)
        }
        announce(urls, result) { url, found in
            perShareMetadataResultBlock?(url, found)
            perShareMetadataBlock?(url, found.value, found.error)
        }
        finish(result, onResult: fetchShareMetadataResultBlock) { self.fetchShareMetadataCompletionBlock?($1) }
    }
}

/// Accepts invitations.
public final class CKAcceptSharesOperation: CKOperation, @unchecked Sendable {
    /// The invitations.
    public var shareMetadatas: [CKShare.Metadata]?
    /// Takes the result for each invitation.
    public var perShareResultBlock: ((CKShare.Metadata, Result<CKShare, any Error>) -> Void)?
    /// Takes the share or the error of each invitation.
    public var perShareCompletionBlock: ((CKShare.Metadata, CKShare?, (any Error)?) -> Void)?
    /// Takes the result of the request.
    public var acceptSharesResultBlock: ((Result<Void, any Error>) -> Void)?
    /// Takes the request's error, or a `partialFailure` if some have failed.
    public var acceptSharesCompletionBlock: (((any Error)?) -> Void)?

    /// Creates the operation.
    public convenience init(shareMetadatas: [CKShare.Metadata]) {
        self.init()
        self.shareMetadatas = shareMetadatas
    }

    override func run() async {
        let metadatas = shareMetadatas ?? []
        let result = await outcome { try await chosenContainer.accept(metadatas) }
        announce(metadatas, result) { metadata, accepted in
            perShareResultBlock?(metadata, accepted)
            perShareCompletionBlock?(metadata, accepted.value, accepted.error)
        }
        finish(result, onResult: acceptSharesResultBlock) { self.acceptSharesCompletionBlock?($1) }
    }
}
