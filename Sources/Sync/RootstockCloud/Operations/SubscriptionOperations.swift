/// Saves and deletes subscriptions.
public final class CKModifySubscriptionsOperation: CKDatabaseOperation, @unchecked Sendable {
    /// The subscriptions to save.
    public var subscriptionsToSave: [CKSubscription]?
    /// The subscriptions to delete.
    public var subscriptionIDsToDelete: [CKSubscription.ID]?
    /// Takes the result of each save.
    public var perSubscriptionSaveBlock: ((CKSubscription.ID, Result<CKSubscription, any Error>) -> Void)?
    /// Takes the result of each deletion.
    public var perSubscriptionDeleteBlock: ((CKSubscription.ID, Result<Void, any Error>) -> Void)?
    /// Takes the result of the request.
    public var modifySubscriptionsResultBlock: ((Result<Void, any Error>) -> Void)?
    /// Takes what was saved and deleted, and a `partialFailure` if items have failed.
    public var modifySubscriptionsCompletionBlock: (([CKSubscription]?, [CKSubscription.ID]?, (any Error)?) -> Void)?

    /// Creates the operation.
    public convenience init(
        subscriptionsToSave: [CKSubscription]? = nil, subscriptionIDsToDelete: [CKSubscription.ID]? = nil
    ) {
        self.init()
        (self.subscriptionsToSave, self.subscriptionIDsToDelete) = (subscriptionsToSave, subscriptionIDsToDelete)
    }

    override func run() async {
        let (saved, ids) = (subscriptionsToSave ?? [], subscriptionIDsToDelete ?? [])
        finish(
            await outcome { try await target.modifySubscriptions(saving: saved, deleting: ids) },
            saved: saved.map(\.subscriptionID), deleted: ids,
            onSave: perSubscriptionSaveBlock, onDelete: perSubscriptionDeleteBlock,
            onResult: modifySubscriptionsResultBlock, onCompletion: modifySubscriptionsCompletionBlock)
    }
}

/// Fetches subscriptions.
public final class CKFetchSubscriptionsOperation: CKDatabaseOperation, @unchecked Sendable {
    /// The subscriptions to fetch, or nil for all.
    public var subscriptionIDs: [CKSubscription.ID]?
    /// Takes the result for each subscription.
    public var perSubscriptionResultBlock: ((CKSubscription.ID, Result<CKSubscription, any Error>) -> Void)?
    /// Takes the result of the request.
    public var fetchSubscriptionsResultBlock: ((Result<Void, any Error>) -> Void)?
    /// Takes the subscriptions, and a `partialFailure` if some are missing.
    public var fetchSubscriptionCompletionBlock: (([CKSubscription.ID: CKSubscription]?, (any Error)?) -> Void)?

    /// Creates the operation.
    public convenience init(subscriptionIDs: [CKSubscription.ID]) {
        self.init()
        self.subscriptionIDs = subscriptionIDs
    }

    /// Fetches every subscription.
    public static func fetchAllSubscriptionsOperation() -> CKFetchSubscriptionsOperation {
        CKFetchSubscriptionsOperation()
    }

    override func run() async {
        let result = await outcome { () -> CKDatabase._Results<CKSubscription.ID, CKSubscription> in
            if let subscriptionIDs { return try await target.subscriptions(for: subscriptionIDs) }
            return Dictionary(try await target.allSubscriptions().map { ($0.subscriptionID, .success($0)) }) { $1 }
        }
        announce(subscriptionIDs ?? (result.value ?? [:]).keys.sorted(), result) { perSubscriptionResultBlock?($0, $1) }
        finish(result, onResult: fetchSubscriptionsResultBlock, onCompletion: fetchSubscriptionCompletionBlock)
    }
}
