extension CKSyncEngine {
    /// What an engine tells its delegate.
    public enum Event: Sendable, CustomStringConvertible {
        case stateUpdate(StateUpdate)
        case accountChange(AccountChange)
        case fetchedDatabaseChanges(FetchedDatabaseChanges)
        case fetchedRecordZoneChanges(FetchedRecordZoneChanges)
        case sentDatabaseChanges(SentDatabaseChanges)
        case sentRecordZoneChanges(SentRecordZoneChanges)
        case willFetchChanges(WillFetchChanges)
        case willFetchRecordZoneChanges(WillFetchRecordZoneChanges)
        case didFetchRecordZoneChanges(DidFetchRecordZoneChanges)
        case didFetchChanges(DidFetchChanges)
        case willSendChanges(WillSendChanges)
        case didSendChanges(DidSendChanges)

        /// The name of the case. It leaves out the records, since apps log their events.
        public var description: String { Mirror(reflecting: self).children.first?.label ?? "event" }
    }
}

extension CKSyncEngine.Event {
    /// The state has changed, and is to be stored.
    public struct StateUpdate: Sendable {
        /// What the next engine starts with.
        public let stateSerialization: CKSyncEngine.State.Serialization
    }

    /// The user has changed, and the engine has cleared its state.
    public struct AccountChange: Sendable {
        /// The ways in which the user changes.
        public enum ChangeType: Equatable, Sendable {
            case signIn(currentUser: CKRecord.ID)
            case signOut(previousUser: CKRecord.ID)
            case switchAccounts(previousUser: CKRecord.ID, currentUser: CKRecord.ID)
        }

        /// What has happened.
        public let changeType: ChangeType
    }

    /// Zones have changed on the server.
    public struct FetchedDatabaseChanges: Sendable {
        /// The zones that are new, or whose records have changed.
        public let modifications: [CKDatabase.DatabaseChange.Modification]
        /// The zones that are gone.
        public let deletions: [CKDatabase.DatabaseChange.Deletion]
    }

    /// Records have changed on the server.
    public struct FetchedRecordZoneChanges: Sendable {
        /// The records that are new or changed, in no order.
        public let modifications: [CKDatabase.RecordZoneChange.Modification]
        /// The records that are gone.
        public let deletions: [CKDatabase.RecordZoneChange.Deletion]
    }

    /// Changes to zones have been sent.
    public struct SentDatabaseChanges: Sendable {
        /// A zone that was not saved.
        public struct FailedZoneSave: Sendable {
            /// The zone.
            public let zone: CKRecordZone
            /// The cause.
            public let error: CKError
        }

        /// The zones that were saved.
        public let savedZones: [CKRecordZone]
        /// Those that were not.
        public let failedZoneSaves: [FailedZoneSave]
        /// The zones that were deleted.
        public let deletedZoneIDs: [CKRecordZone.ID]
        /// Those that were not.
        public let failedZoneDeletes: [CKRecordZone.ID: CKError]
    }

    /// A batch has been sent.
    public struct SentRecordZoneChanges: Sendable {
        /// A record that was not saved.
        public struct FailedRecordSave: Sendable {
            /// The record.
            public let record: CKRecord
            /// The cause.
            public let error: CKError
        }

        /// The records that were saved, with their new change tags.
        public let savedRecords: [CKRecord]
        /// Those that were not.
        public let failedRecordSaves: [FailedRecordSave]
        /// The records that were deleted.
        public let deletedRecordIDs: [CKRecord.ID]
        /// Those that were not.
        public let failedRecordDeletes: [CKRecord.ID: CKError]
    }

    /// A fetch begins.
    public struct WillFetchChanges: Sendable {
        /// The fetch.
        public let context: CKSyncEngine.FetchChangesContext
    }

    /// The fetch of a zone's records begins.
    public struct WillFetchRecordZoneChanges: Sendable {
        /// The zone.
        public let zoneID: CKRecordZone.ID
    }

    /// The fetch of a zone's records has ended.
    public struct DidFetchRecordZoneChanges: Sendable {
        /// The zone.
        public let zoneID: CKRecordZone.ID
        /// Why it ended early, if it did.
        public let error: CKError?
    }

    /// A fetch has ended.
    public struct DidFetchChanges: Sendable {
        /// The fetch.
        public let context: CKSyncEngine.FetchChangesContext
    }

    /// A send begins.
    public struct WillSendChanges: Sendable {
        /// The send.
        public let context: CKSyncEngine.SendChangesContext
    }

    /// A send has ended.
    public struct DidSendChanges: Sendable {
        /// The send.
        public let context: CKSyncEngine.SendChangesContext
    }
}
