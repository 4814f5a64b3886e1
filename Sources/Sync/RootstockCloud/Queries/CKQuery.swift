import RootstockSupport
import RootstockWire

/// A condition for a ``CKQuery``. It stands in for Foundation's class, which cannot read a format on Linux.
///
/// A format that CloudKit does not support makes the query fail with `invalidArguments`.
public class NSPredicate: NSObject, @unchecked Sendable {
    /// Nil if nothing matches.
    let filters: Result<[Query.Filter]?, CKError>
    /// The format that it was made from.
    public let predicateFormat: String

    init(filters: Result<[Query.Filter]?, CKError>, format: String) {
        (self.filters, predicateFormat) = (filters, format)
    }

    /// Matches every record, or none.
    public convenience init(value: Bool) { self.init(format: value ? "TRUEPREDICATE" : "FALSEPREDICATE") }

    /// Reads a format, with a value for each `%@`, `%K`, `%d` and `%f`.
    public convenience init(format: String, _ arguments: Any...) { self.init(format: format, argumentArray: arguments) }

    /// Reads a format, with a value for each `%@`, `%K`, `%d` and `%f`.
    public convenience init(format: String, argumentArray arguments: [Any]?) {
        self.init(
            filters: Result { () throws(CKError) in try PredicateParser.filters(in: format, arguments: arguments ?? [])
            }, format: format)
    }

    public override var description: String { predicateFormat }
}

/// Predicates joined by AND, or one negated. CloudKit has no OR.
public final class NSCompoundPredicate: NSPredicate, @unchecked Sendable {
    /// How predicates are joined.
    public enum LogicalType: Sendable { case not, and, or }

    /// Joins predicates.
    public init(type: LogicalType, subpredicates: [NSPredicate]) {
        let format = subpredicates.map { "(\($0.predicateFormat))" }.joined(separator: type == .or ? " OR " : " AND ")
        let filters = Result { () throws(CKError) -> [Query.Filter]? in
            guard type != .or || subpredicates.count == 1 else { throw PredicateParser.noOr }
            var all: [Query.Filter]? = []
            for predicate in subpredicates { all = PredicateParser.both(all, try predicate.filters.get()) }
            return try type == .not ? PredicateParser.negation(of: all) : all
        }
        super.init(filters: filters, format: type == .not ? "NOT \(format)" : format)
    }

    /// Matches what all the predicates match.
    public convenience init(andPredicateWithSubpredicates subpredicates: [NSPredicate]) {
        self.init(type: .and, subpredicates: subpredicates)
    }
    /// Makes a query fail, unless there is only one predicate.
    public convenience init(orPredicateWithSubpredicates subpredicates: [NSPredicate]) {
        self.init(type: .or, subpredicates: subpredicates)
    }
    /// Matches what one comparison does not.
    public convenience init(notPredicateWithSubpredicate predicate: NSPredicate) {
        self.init(type: .not, subpredicates: [predicate])
    }
}

/// An order for a ``CKQuery``. It stands in for Foundation's class, which takes no key on Linux.
public class NSSortDescriptor: NSObject, @unchecked Sendable {
    /// The field.
    public let key: String?
    /// Whether the least comes first.
    public let ascending: Bool

    /// Sorts by a field.
    public init(key: String?, ascending: Bool) { (self.key, self.ascending) = (key, ascending) }
}

/// Sorts by the distance from a place.
public final class CKLocationSortDescriptor: NSSortDescriptor, @unchecked Sendable {
    /// The place.
    public let relativeLocation: CLLocation

    /// Sorts by a field's distance from a place, nearest first.
    public init(key: String, relativeLocation: CLLocation) {
        self.relativeLocation = relativeLocation
        super.init(key: key, ascending: true)
    }
}

/// Describes the records to fetch.
public final class CKQuery: NSObject, NSCopying, @unchecked Sendable {
    /// Their type.
    public let recordType: CKRecord.RecordType
    /// The condition that they meet.
    public let predicate: NSPredicate
    private let order = Guarded<[NSSortDescriptor]?>(nil)

    /// Creates a query.
    public init(recordType: CKRecord.RecordType, predicate: NSPredicate) {
        (self.recordType, self.predicate) = (recordType, predicate)
    }

    /// Their order.
    public var sortDescriptors: [NSSortDescriptor]? {
        get { order.current }
        set { order.withValue { $0 = newValue } }
    }

    /// A query whose order changes independently.
    public func copy(with zone: NSZone? = nil) -> Any {
        let copy = CKQuery(recordType: recordType, predicate: predicate)
        copy.sortDescriptors = sortDescriptors
        return copy
    }

    /// Nil if nothing can match.
    var wire: Query? {
        get throws {
            let sorts = sortDescriptors?.map {
                Query.Sort(
                    wireName(ofKey: $0.key ?? ""), ascending: $0.ascending,
                    relativeLocation: ($0 as? CKLocationSortDescriptor)?.relativeLocation.wire)
            }
            return try predicate.filters.get().map { Query(recordType: recordType, filterBy: $0, sortBy: sorts) }
        }
    }
}

func wireName(ofKey key: String) -> String {
    let system: [String: SystemField] = [
        "recordID": .recordName, "creationDate": .createdTimestamp, "modificationDate": .modifiedTimestamp,
        "creatorUserRecordID": .createdUserRecordName,
        "lastModifiedUserRecordID": .modifiedUserRecordName,
    ]
    return system[key]?.rawValue ?? key
}
