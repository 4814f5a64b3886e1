package struct Query: Hashable, Codable, Sendable {
    package enum Comparator: String, Codable, Sendable, CaseIterable {
        case equals = "EQUALS"
        case notEquals = "NOT_EQUALS"
        case `in` = "IN"
        case notIn = "NOT_IN"
        case lessThan = "LESS_THAN"
        case lessThanOrEquals = "LESS_THAN_OR_EQUALS"
        case greaterThan = "GREATER_THAN"
        case greaterThanOrEquals = "GREATER_THAN_OR_EQUALS"
        case beginsWith = "BEGINS_WITH"
        case notBeginsWith = "NOT_BEGINS_WITH"
        case containsAllTokens = "CONTAINS_ALL_TOKENS"
        case containsAnyTokens = "CONTAINS_ANY_TOKENS"
        case listContains = "LIST_CONTAINS"
        case notListContains = "NOT_LIST_CONTAINS"
        case listContainsAny = "LIST_CONTAINS_ANY"
        case notListContainsAny = "NOT_LIST_CONTAINS_ANY"
        case listContainsAll = "LIST_CONTAINS_ALL"
        case notListContainsAll = "NOT_LIST_CONTAINS_ALL"
        case listMemberBeginsWith = "LIST_MEMBER_BEGINS_WITH"
        case notListMemberBeginsWith = "NOT_LIST_MEMBER_BEGINS_WITH"
        case near = "NEAR"
    }

    package struct Filter: Hashable, Codable, Sendable {
        package var fieldName: String?
        package var systemFieldName: String?
        package var comparator: Comparator
        package var fieldValue: Field
        /// Metres, for `near`.
        package var distance: Double?

        package init(_ fieldName: String?, _ comparator: Comparator, _ value: FieldValue, distance: Double? = nil) {
            (self.fieldName, self.comparator, fieldValue, self.distance) = (
                fieldName, comparator, Field(value), distance
            )
        }
    }

    package struct Sort: Hashable, Codable, Sendable {
        package var fieldName: String?
        package var systemFieldName: String?
        package var ascending: Bool?
        package var relativeLocation: Location?

        package init(_ fieldName: String, ascending: Bool = true, relativeLocation: Location? = nil) {
            (self.fieldName, self.ascending, self.relativeLocation) = (fieldName, ascending, relativeLocation)
        }
    }

    package var recordType: String
    package var filterBy: [Filter]?
    package var sortBy: [Sort]?

    package init(recordType: String, filterBy: [Filter]? = nil, sortBy: [Sort]? = nil) {
        (self.recordType, self.filterBy, self.sortBy) = (recordType, filterBy, sortBy)
    }
}

/// The fields that every record has, by their names in a schema. Those work as a `fieldName` too.
package enum SystemField: String, CaseIterable, Sendable {
    case recordName = "___recordID"
    case createdTimestamp = "___createTime"
    case modifiedTimestamp = "___modTime"
    case createdUserRecordName = "___createdBy"
    case modifiedUserRecordName = "___modifiedBy"
    case recordChangeTag = "___etag"
}

/// The body of `records/query`.
package struct QueryRecords: Codable, Sendable {
    package var query: Query
    package var zoneID: ZoneID?
    package var zoneWide: Bool?
    package var resultsLimit: Int?
    package var continuationMarker: String?
    package var desiredKeys: [String]?
    /// An extension: gives timestamp fields their `exactTimes`.
    package var includeExactTimes: Bool?

    package init(_ query: Query, zoneID: ZoneID? = nil, resultsLimit: Int? = nil, continuationMarker: String? = nil) {
        (self.query, self.zoneID, self.resultsLimit, self.continuationMarker) = (
            query, zoneID, resultsLimit, continuationMarker
        )
    }
}
