import Foundation
import RootstockSQLite

@testable import RootstockServer

/// A server's data with one container and one user, in a folder or, under Tests/EndToEnd/Support/postgres.py, in PostgreSQL.
final class TestCloud: Sendable {
    let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    let cloud: Cloud
    let user: User
    let address = DatabaseAddress("iCloud.test", .development, .private)
    var caller: Caller { Caller(user: user.id) }

    init() throws {
        cloud =
            try Self.newPostgresDatabase(keyFile: folder.path + "/cloud.key")?.open()
            ?? DataFolder(folder.path).open(durable: false)
        try cloud.createContainer(address.container)
        user = try cloud.addUser("ada@example.com", to: address.container)
    }

    private static func newPostgresDatabase(keyFile: String) throws -> PostgresDatabase? {
        guard let url = ProcessInfo.processInfo.environment["ROOTSTOCK_TEST_POSTGRES"] else { return nil }
        let name = "test_" + Crypto.randomToken(bytes: 6)
        _ = try PostgresConnection(PostgresDatabase(url: url)).rows("CREATE DATABASE \(raw: name)")
        return try PostgresDatabase(url: "\(url)&dbname=\(name)", keyFile: keyFile)
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    func save(_ notes: [String: [String: FieldValue]], zone: ZoneID? = nil) throws {
        let operations = notes.map {
            ModifyRecords.Operation(
                .forceReplace, Record(recordName: $0, recordType: "Note", fields: $1.mapValues { Field($0) }))
        }
        _ = try cloud.write(address, as: caller) { try $0.modify(ModifyRecords(operations, zoneID: zone)) }.records.map
        { try $0.get() }
    }

    /// The names of all the results, fetched in pages.
    func names(_ filters: [Query.Filter] = [], by sorts: [Query.Sort] = [], pageSize: Int = 200, zoneWide: Bool = false)
        throws -> [String]
    {
        var request = QueryRecords(Query(recordType: "Note", filterBy: filters, sortBy: sorts), resultsLimit: pageSize)
        request.zoneWide = zoneWide
        var names: [String] = []
        repeat {
            let page = try cloud.query(request, in: address, as: caller)
            names += try page.records.compactMap { try $0.get().recordName }
            request.continuationMarker = page.continuationMarker
        } while request.continuationMarker != nil && names.count < 10_000
        return names
    }
}
