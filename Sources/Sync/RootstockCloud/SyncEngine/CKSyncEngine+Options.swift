extension CKSyncEngine {
    /// Why an engine sends or fetches.
    public enum SyncReason: Sendable { case scheduled, manual }

    /// What to fetch.
    public struct FetchChangesOptions: Sendable {
        /// The zones whose records are fetched.
        public enum Scope: Equatable, Sendable {
            case all
            case allExcluding([CKRecordZone.ID])
            case zoneIDs([CKRecordZone.ID])

            /// Whether a zone is included.
            public func contains(_ zoneID: CKRecordZone.ID) -> Bool {
                switch self {
                case .all: true
                case .allExcluding(let zones): !zones.contains(zoneID)
                case .zoneIDs(let zones): zones.contains(zoneID)
                }
            }
        }

        /// The zones whose records are fetched.
        public var scope: Scope
        /// Has no effect.
        public var operationGroup: CKOperationGroup
        /// The zones to fetch first, in order.
        public var prioritizedZoneIDs: [CKRecordZone.ID] = []

        /// Creates options.
        public init(scope: Scope = .all, operationGroup: CKOperationGroup? = nil) {
            self.scope = scope
            self.operationGroup = operationGroup ?? CKOperationGroup()
        }
    }

    /// What to send.
    public struct SendChangesOptions: Sendable {
        /// The changes that are sent.
        public enum Scope: Equatable, Sendable {
            case all
            case allExcluding([CKRecordZone.ID])
            case zoneIDs([CKRecordZone.ID])
            case recordIDs([CKRecord.ID])

            /// Whether a record is included.
            public func contains(_ recordID: CKRecord.ID) -> Bool {
                if case .recordIDs(let records) = self { records.contains(recordID) } else { touches(recordID.zoneID) }
            }

            /// Whether a change is included.
            public func contains(_ pendingChange: PendingRecordZoneChange) -> Bool { contains(pendingChange.recordID) }

            /// Whether anything in a zone is included.
            func touches(_ zoneID: CKRecordZone.ID) -> Bool {
                switch self {
                case .all: true
                case .allExcluding(let zones): !zones.contains(zoneID)
                case .zoneIDs(let zones): zones.contains(zoneID)
                case .recordIDs(let records): records.contains { $0.zoneID == zoneID }
                }
            }
        }

        /// The changes that are sent.
        public var scope: Scope
        /// Has no effect.
        public var operationGroup: CKOperationGroup

        /// Creates options.
        public init(scope: Scope = .all, operationGroup: CKOperationGroup? = nil) {
            self.scope = scope
            self.operationGroup = operationGroup ?? CKOperationGroup()
        }
    }

    /// A fetch that is under way.
    public struct FetchChangesContext: Sendable, CustomStringConvertible {
        /// Why it was started.
        public let reason: SyncReason
        /// What it fetches.
        public let options: FetchChangesOptions

        /// The reason and the scope.
        public var description: String { "\(reason) fetch of \(options.scope)" }
    }

    /// A send that is under way.
    public struct SendChangesContext: Sendable, CustomStringConvertible {
        /// Why it was started.
        public let reason: SyncReason
        /// What it sends.
        public let options: SendChangesOptions

        /// The reason and the scope.
        public var description: String { "\(reason) send of \(options.scope)" }
    }
}
