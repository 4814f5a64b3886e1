import RootstockFoundation
import Testing

@Suite struct ProgramFoldersTests {
    @Test(arguments: [
        (["HOME": "/home/ann"], "/home/ann/.local/share/People"),
        (["HOME": "/home/ann", "XDG_DATA_HOME": "relative"], "/home/ann/.local/share/People"),
        (["XDG_DATA_HOME": "/data"], "/data/People"),
        (["XDG_DATA_HOME": "/data", "ROOTSTOCK_DATA_DIR": "/srv/people"], "/srv/people"),
    ])
    func dataFolder(environment: [String: String], path: String) {
        #expect(ProgramFolders(program: "People", environment: environment).data.path == path)
    }
}

@Suite struct ValueTransformerTests {
    private final class Shouting: ValueTransformer {
        override func transformedValue(_ value: Any?) -> Any? { (value as? String)?.uppercased() }
    }

    @Test func registry() {
        let name = NSValueTransformerName("Shouting")
        #expect(ValueTransformer(forName: name) == nil)
        ValueTransformer.setValueTransformer(Shouting(), forName: name)
        #expect(ValueTransformer(forName: name)?.transformedValue("hi") as? String == "HI")
    }

    @Test func secureArchivesRoundTrip() throws {
        let transformer = try #require(ValueTransformer(forName: .secureUnarchiveFromDataTransformerName))
        let archive = transformer.reverseTransformedValue(NSArray(array: ["a", "b"]))
        #expect(transformer.transformedValue(archive) as? [String] == ["a", "b"])
        #expect(transformer.transformedValue(Data("junk".utf8)) == nil)
    }
}
