package enum CloudEnvironment: String, Codable, Sendable, CaseIterable { case development, production }

package enum DatabaseScope: String, Codable, Sendable, CaseIterable { case `public`, `private`, shared }

package struct ZoneID: Hashable, Codable, Sendable {
    package static let defaultName = "_defaultZone"

    package var zoneName: String
    /// Nil for the caller.
    package var ownerRecordName: String?
    package var zoneType: String?
    /// What some clients call `ownerRecordName`.
    package private(set) var ownerName: String?

    package init(zoneName: String, ownerRecordName: String? = nil, zoneType: String? = nil) {
        (self.zoneName, self.ownerRecordName, self.zoneType) = (zoneName, ownerRecordName, zoneType)
    }
}

/// When and by whom a record was created or changed.
package struct Stamp: Hashable, Codable, Sendable {
    package var timestamp: Int64
    package var userRecordName: String

    package init(timestamp: Int64, userRecordName: String) {
        (self.timestamp, self.userRecordName) = (timestamp, userRecordName)
    }
}

/// A record, or with `deleted` its tombstone. Requests fill in only what their operation needs.
package struct Record: Hashable, Codable, Sendable {
    package var recordName: String?
    package var recordType: String?
    package var recordChangeTag: String?
    package var fields: [String: Field]?
    /// In a request, a name that is empty removes the parent.
    package var parent: Reference?
    package var created, modified: Stamp?
    package var zoneID: ZoneID?
    package var deleted: Bool?
    /// An extension: a tombstone's type, if the request had `includeDeletedRecordTypes`.
    package var deletedRecordType: String?
    /// The share whose root this is.
    package var share: Boxed<Reference>?
    /// The root of a share, unless it covers its zone.
    package var forRecord: Boxed<Reference>?
    /// The last part of a share's URL.
    package var shortGUID: String?
    package var publicPermission: Participant.Permission?
    /// In a request, they replace those of the share.
    package var participants: [Participant]?
    package var owner, currentUserParticipant: Boxed<Participant>?

    package init(
        recordName: String? = nil, recordType: String? = nil, recordChangeTag: String? = nil,
        fields: [String: Field]? = nil,
        deleted: Bool? = nil
    ) {
        (self.recordName, self.recordType, self.recordChangeTag) = (recordName, recordType, recordChangeTag)
        (self.fields, self.deleted) = (fields, deleted)
    }
}

/// The body of `records/modify`.
package struct ModifyRecords: Codable, Sendable {
    package enum OperationType: String, Codable, Sendable {
        case create, update, forceUpdate, replace, forceReplace, delete, forceDelete
    }

    package struct Operation: Codable, Sendable {
        package var operationType: OperationType
        package var record: Record
        package var desiredKeys: [String]?

        package init(_ type: OperationType, _ record: Record) { (operationType, self.record) = (type, record) }
    }

    /// The most operations that one request may have, and the most records in one answer.
    package static let limit = 400

    package var operations: [Operation]
    package var zoneID: ZoneID?
    package var atomic: Bool?
    package var desiredKeys: [String]?
    /// An extension: the push token of the device that writes, which is then not notified.
    package var apnsToken: String?

    package init(_ operations: [Operation], zoneID: ZoneID? = nil, atomic: Bool? = nil) {
        (self.operations, self.zoneID, self.atomic) = (operations, zoneID, atomic)
    }
}

/// The body of `records/lookup`.
package struct LookupRecords: Codable, Sendable {
    package struct Entry: Codable, Sendable {
        package var recordName: String
        package var desiredKeys: [String]?
    }

    package var records: [Entry]
    package var zoneID: ZoneID?
    package var desiredKeys: [String]?
    /// An extension: gives timestamp fields their `exactTimes`.
    package var includeExactTimes: Bool?

    package init(_ names: [String], zoneID: ZoneID? = nil, desiredKeys: [String]? = nil) {
        (records, self.zoneID, self.desiredKeys) = (names.map { Entry(recordName: $0) }, zoneID, desiredKeys)
    }
}

/// The answer of the record endpoints.
package struct RecordList: Codable, Sendable {
    package var records: [Item<Record>]
    package var continuationMarker: String?
    package var syncToken: String?

    package init(_ records: [Item<Record>], continuationMarker: String? = nil) {
        (self.records, self.continuationMarker) = (records, continuationMarker)
    }
}
