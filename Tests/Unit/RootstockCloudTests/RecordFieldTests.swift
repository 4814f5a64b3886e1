import CloudKit
import RootstockWire
import Testing

struct RecordFieldTests {
    private let cloud: TestCloud
    private let database: CKDatabase

    init() throws {
        cloud = try TestCloud()
        database = cloud.device().privateCloudDatabase
    }

    @discardableResult
    private func save(_ name: String, _ key: String, _ value: Any) async throws -> CKRecord {
        let record = CKRecord(recordType: "Place", recordID: CKRecord.ID(recordName: name))
        record.setValue(value, forKey: key)
        return try await database.save(record)
    }

    private func names(_ predicate: NSPredicate, by order: NSSortDescriptor? = nil) async throws -> [String] {
        let query = CKQuery(recordType: "Place", predicate: predicate)
        query.sortDescriptors = order.map { [$0] }
        return try await database.perform(query, inZoneWith: nil).map(\.recordID.recordName)
    }

    @Test func placesAreSortedByDistance() async throws {
        let origin = CLLocation(latitude: 0, longitude: 0)
        let near = CLLocation(
            coordinate: CLLocationCoordinate2D(latitude: 1, longitude: 0), altitude: 0, horizontalAccuracy: 0,
            verticalAccuracy: 0, timestamp: .now)
        let distance: CLLocationDistance = near.distance(from: origin)
        #expect((distance / 1_000).rounded() == 111)

        try await save("far", "spot", CLLocation(latitude: 5, longitude: 0))
        try await save("near", "spot", near)
        let order = CKLocationSortDescriptor(key: "spot", relativeLocation: origin)
        #expect(try await names(NSPredicate(value: true), by: order) == ["near", "far"])
    }

    @Test func aSystemFieldIsQueriedAndNegated() async throws {
        let id = try await save("a", "rank", 1).recordID
        try await save("b", "rank", 2)
        let isFirst = NSPredicate(format: "%K == %@", CKRecord.SystemFieldKey.recordID, id)
        #expect(try await names(isFirst) == ["a"])
        let others = NSCompoundPredicate(type: NSCompoundPredicate.LogicalType.not, subpredicates: [isFirst])
        #expect(try await names(others) == ["b"])
    }

    @Test func aConflictHasThreeRecordsUnderTheirKeys() async throws {
        let mine = try await save("a", "text", "first")
        let theirs = try await database.record(for: mine.recordID)
        theirs["text"] = "theirs"
        try await database.save(theirs)
        mine["text"] = "mine"
        let error = await #expect(throws: CKError.self) { try await database.save(mine) }
        let keys = [
            CKRecordChangedErrorAncestorRecordKey, CKRecordChangedErrorClientRecordKey,
            CKRecordChangedErrorServerRecordKey,
        ]
        let texts = keys.map { (error?.userInfo[$0] as? CKRecord)?.value(forKey: "text") as? String }
        #expect(texts == ["first", "mine", "theirs"])
    }

    @Test func aRefusalTellsHowLongToWait() async {
        cloud.intercept("records/modify") {
            var failure = Failure(.throttled, "Slow down.")
            failure.retryAfter = 7
            return failure
        }
        let error = await #expect(throws: CKError.self) { try await save("a", "rank", 1) }
        #expect(error?.userInfo[CKErrorRetryAfterKey] as? Double == 7)
    }
}
