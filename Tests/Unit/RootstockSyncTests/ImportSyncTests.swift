import RootstockStoreTools
import SwiftData
import Testing

struct ImportSyncTests {
    @Test func importedRowsAndLinksReachAnotherDevice() async throws {
        let cloud = try TestCloud()
        let (device, other) = (Device(cloud, schema: Format1.schema), Device(cloud, schema: Format1.schema))
        try device.edit(Format1.fill)
        try await syncAll(device, other)
        let path = try #require(device.container.configurations.first).url.path
        var options = TableImport.Options()
        options.updates = true
        for (model, table) in [("Bed", "name\nNorth"), ("Plant", "_id,count,bed\n1,42,2")] {
            _ = try TableImport(Data(table.utf8), as: model, into: BareStore(writing: path), options: options).run()
        }
        try await syncAll(device, other)
        let north = try other.context.all(Format1.Bed.self).filter { $0.name == "North" }
        #expect(north.map { $0.plants.map(\.count) } == [[42]])
    }
}
