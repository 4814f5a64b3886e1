import CloudKit
import RootstockSupport
import Testing

@testable import RootstockCloud

struct UserTests {
    private let cloud: TestCloud
    private let ada: CKContainer
    private let bobsID: CKRecord.ID

    init() async throws {
        cloud = try TestCloud()
        ada = cloud.device()
        bobsID = try await cloud.device(token: cloud.token(of: "bob@example.com")).userRecordID()
    }

    @Test func usersAreFound() async throws {
        #expect(try await ada.userIdentity(forEmailAddress: "bob@example.com")?.userRecordID == bobsID)
        #expect(try await ada.userIdentity(forEmailAddress: "nobody@example.com") == nil)
        let identity = try await value { ada.discoverUserIdentity(withUserRecordID: bobsID, completionHandler: $0) }
        #expect(identity?.userRecordID == bobsID)
    }

    @Test func onlyAUserIsGrantedPermission() async throws {
        let permission = CKContainer.ApplicationPermissions.userDiscoverability
        #expect(
            try await ada.requestApplicationPermission(permission) == CKContainer.ApplicationPermissionStatus.granted)
        #expect(
            await code { try await cloud.device(token: nil).requestApplicationPermission(permission) }
                == .notAuthenticated)
    }

    @Test func theUsersRecordIsFetched() async throws {
        let id = try #require(await value { ada.fetchUserRecordID(completionHandler: $0) })
        let operation = CKFetchRecordsOperation.fetchCurrentUserRecordOperation()
        var records: [CKRecord.ID: CKRecord]?
        operation.fetchRecordsCompletionBlock = { found, _ in records = found }
        await ada.privateCloudDatabase.complete(operation)
        #expect(records?.mapValues(\.recordType) == [id: CKRecord.SystemType.userRecord])
    }

    @Test func participantsAreFoundInEveryForm() async throws {
        let email = "bob@example.com"
        let infos = CKUserIdentity.LookupInfo.lookupInfos(withEmails: [email])
        let all = try await ada.shareParticipants(for: infos)
        #expect(try all[infos[0]]?.get().userIdentity.userRecordID == bobsID)
        let one = try await value { ada.fetchShareParticipant(withEmailAddress: email, completionHandler: $0) }
        #expect(one?.userIdentity.userRecordID == bobsID)
        let several = try await result { ada.fetchShareParticipants(forEmailAddresses: [email], completionHandler: $0) }
        #expect(try several[email]?.get().userIdentity.userRecordID == bobsID)
        #expect(await code { try await ada.shareParticipant(forPhoneNumber: "555") } == .unknownItem)
    }

    @Test func aZonesShareHasItsNameAndMetadata() async throws {
        let zone = try await ada.privateCloudDatabase.save(CKRecordZone(zoneName: "Notes"))
        let share = CKShare(recordZoneID: zone.zoneID)
        try await ada.privateCloudDatabase.save(share)
        let url = try #require(share.url)
        let found = try await result { ada.fetchShareMetadatas(for: [url], completionHandler: $0) }
        let id = try #require(found[url]).get().share.recordID
        #expect([id.recordName, id.zoneID.ownerName] == [CKRecordNameZoneWideShare, CKCurrentUserDefaultName])
    }

    @Test func aChangeOfUserIsAnnounced() async throws {
        let isAnnounced = Guarded(false)
        let observer = NotificationCenter.default.addObserver(forName: .CKAccountChanged, object: nil, queue: nil) {
            _ in
            isAnnounced.withValue { $0 = true }
        }
        defer { NotificationCenter.default.removeObserver(observer) }
        ada.connection.setUserToken(nil)
        #expect(isAnnounced.current)
        #expect(try await ada.accountStatus() == .noAccount)
    }

    @Test func databasesAreFoundByScope() {
        let scopes: [CKDatabase.Scope] = [.public, .private, .shared]
        #expect(
            scopes.map(ada.database) == [ada.publicCloudDatabase, ada.privateCloudDatabase, ada.sharedCloudDatabase])
    }
}
