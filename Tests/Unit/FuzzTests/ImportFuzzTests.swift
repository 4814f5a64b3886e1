import Testing

@testable import RootstockData
@testable import RootstockStoreTools

/// Files that people import. Each must give a sound store, or an error.
final class ImportFuzzTests {
    private let folder = URL.temporaryDirectory.appending(path: "rootstock-fuzz-\(UUID())")
    private let export: String

    init() throws {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let sample = URL(filePath: #filePath).appending(path: "../../../Fixtures/Formats/export-1/garden.json")
            .standardized
        export = try String(contentsOf: sample, encoding: .utf8).replacing(/"[^"]{500,}"/, with: "\"AQ==\"")
    }

    deinit { try? FileManager.default.removeItem(at: folder) }

    /// A store of the JSON, in place of the last one.
    private func makeStore(_ json: Data) throws -> String {
        try FileManager.default.removeItem(at: folder)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let (file, store) = (folder.appending(path: "in.json"), folder.appending(path: "a.store").path)
        try json.write(to: file)
        _ = try JSONImport(FileHandle(forReadingFrom: file)).run(into: store)
        return store
    }

    @Test func jsonExports() throws {
        var mutator = Mutator("exports", texts: [export])
        let counts = try mutator.run(quickCount: 200) { data in
            guard let store = try? makeStore(data) else { return false }
            let findings = try StoreCheck(path: store).findings()
            #expect(findings.isEmpty)
            return true
        }
        #expect(counts.accepted > 0 && counts.refused > 0)
    }

    @Test func csvTables() throws {
        var mutator = Mutator(
            "tables",
            texts: [
                "_id,name,count,height,planted,price,bed\r\n1,\"a \"\"b\"\"\",\"1,200\",-1.5e3,\"Jan 2, 2026 3:04:05.6 PM +01:00\",$5,1\r\n",
                "Title\n\n_ID;Is Edible;Planted;Colours;Height\n1;ja;25.03.26 14:30;[];1.234,5\n2;0;2026-01-02T03:04:05.5Z;[];(3)\n",
            ])
        var options = TableImport.Options()
        options.updates = true
        let store = try BareStore(writing: makeStore(Data(export.utf8)))
        let counts = try mutator.run(quickCount: 200) { data in
            do {
                _ = try TableImport(data, as: "Plant", into: store, options: options).run()
            } catch is FileProblem { return false }
            #expect(try StoreCheck(path: store.path).findings() == [])
            return true
        }
        #expect(counts.accepted > 0 && counts.refused > 0)
    }

    @Test func keyedArchives() throws {
        let entity: [String: Any] = ["name": "é", "values": [1, 2.5, true, Date.distantPast, Data([1])] as [Any]]
        let archive = try NSKeyedArchiver.archivedData(withRootObject: [entity], requiringSecureCoding: false)
        var mutator = Mutator("archives", seeds: [archive])
        let counts = try mutator.run { data in
            // An archive tells where its parts are from its end, so most mutations must keep its length.
            let bytes = Array((data.dropLast(32) + archive).prefix(archive.count - 32) + data.suffix(32))
            _ = try? AppleModel(archive: bytes)
            guard let json = JSONText.unwrapping(bytes) else { return false }
            _ = try JSONSerialization.jsonObject(with: Data(json.utf8), options: .fragmentsAllowed)
            return true
        }
        #expect(counts.accepted > 0 && counts.refused > 0)
    }
}
