import RootstockStoreTools
import SwiftData
import Testing

struct JSONFileTests {
    private let source = TemporaryFolder()
    private let copy = TemporaryFolder()

    /// An export of the shop's schema with other rows, which start on line 4.
    private func file(_ rows: String...) throws -> String {
        _ = try source.openShop()
        return try source.export().replacing("\"rows\":[", with: "\"rows\":[\n" + rows.joined(separator: ",\n"))
    }

    @Test(arguments: 1...4 as ClosedRange<UInt64>) func nothingIsLostOnTheWay(seed: UInt64) throws {
        try Shop.fill(source.openShop(), seed: seed)
        let json = try source.export()
        _ = try JSONSerialization.jsonObject(with: Data(json.utf8))
        try copy.importJSON(json)
        #expect(try copy.export().utf8.elementsEqual(json.utf8))
        #expect(try Shop.values(in: copy.openShop()) == Shop.values(in: source.openShop()))
        #expect(try Shop.lists(in: copy.openShop()) == Shop.lists(in: source.openShop()))
        #expect(try StoreCheck(path: copy.store.path).findings().isEmpty)
        #expect(copy.externalFiles.count == source.externalFiles.count)
    }

    @Test func rowsJoinThoseOfARunningApp() throws {
        let context = try copy.openShop()
        let own = try context.add(Shop.Item("own"))
        own.maker = Shop.Maker("mine")
        try context.save()
        let report = try copy.importJSON(
            file(#"{"_model":"Item","_id":1,"name":"new","maker":1}"#, #"{"_model":"Maker","_id":1,"name":"theirs"}"#))
        #expect(report.added == ["Item": 1, "Maker": 1])
        #expect(
            try context.all(Shop.Maker.self).map { [$0.name] + $0.items.map(\.name) } == [
                ["mine", "own"], ["theirs", "new"],
            ])
        #expect(try context.fetchHistory(HistoryDescriptor<DefaultHistoryTransaction>()).last?.changes.count == 2)
    }

    @Test func otherToolsMayReformatTheFile() throws {
        let json = try file(
            #"{"_model":"Item","_id":4,"name":"é\n","labels":{"a":"b c"},"firstSold":"2001-01-01 05:30:01+05:30"}"#)
        let pretty = try JSONSerialization.data(
            withJSONObject: JSONSerialization.jsonObject(with: Data(json.utf8)), options: [.prettyPrinted, .sortedKeys])
        try copy.importJSON("\u{FEFF}" + String(decoding: pretty, as: UTF8.self).replacing("\n", with: "\r\n"))
        let item = try copy.openShop().only(Shop.Item.self)
        #expect(item.name == "é\n" && item.labels == ["a": "b c"])
        #expect(item.firstSold?.timeIntervalSinceReferenceDate == 1)
    }

    @Test(arguments: [
        (
            #""_id":2,"name":"b","stock":40000"#,
            "Line 5: stock is \"40000\", but must be a whole number that fits Int16"
        ),
        (#""_id":2,"name":5"#, "Line 5: name is \"5\", but must be text"),
        (#""_id":2"#, "Line 5: name is required"),
        (#""_id":2,"name":"a""#, "Line 5: another row has the same Item.name"),
        (#""_id":1,"name":"b""#, "Line 5: another row has the same Item._id"), (#""name":"b""#, "Line 5: _id is \"\""),
        (#""_id":2,"name":"b","colour":1"#, "Line 5: Item has no property \"colour\""),
        (#""_id":2,"name":"b","alike":[1,9]"#, "Line 5: alike names the _id of no Item"),
        (#""_id":2,"name":"b","flagshipOf":1"#, "Line 5: the links disagree"),
        (#""_id":2,"name":"b",,"#, "Line 5: \",}"),
        (#""_id":2,"name":"b","weight":01"#, "Line 5: \"01\" is no JSON value"),
        (#""_id":2,"name":"b","weight":truer"#, "Line 5: \"truer\" is no JSON value"),
        (#""_id":2,"name":"\ud800""#, #"Line 5: the text "\"\\ud800\"" has an impossible escape"#),
        (#""_id":2,"name":"\q""#, #"Line 5: "q\"}"#), ("\"_id\":2,\n\n\"name\" 1", "Line 7: \"1}"),
    ])
    func failureNamesItsLineAndChangesNothing(members: String, message: String) throws {
        let photo = Data(count: 200_000).base64EncodedString()
        let json = try file(
            #"{"_model":"Item","_id":1,"name":"a","flagshipOf":1,"photo":"\#(photo)"}"#,
            #"{"_model":"Item",\#(members)}"#,
            #"{"_model":"Maker","_id":1,"name":"m"}"#)
        for folder in [copy, source] {
            let error = #expect(throws: FileProblem.self) { try folder.importJSON(json) }
            #expect(error?.description.hasPrefix(message) == true, "\(error as Any)")
        }
        #expect(copy.fileNames.isEmpty && source.externalFiles.isEmpty)
        #expect(try source.openShop().all(Shop.Item.self).isEmpty)
    }

    @Test func otherModelsAndFormatsAreRefused() throws {
        _ = try copy.open(Crew.User.self)
        let other = #expect(throws: FileProblem.self) { try copy.importJSON(file()) }
        #expect(other?.description.contains("Item.name") == true)
        let newer = #expect(throws: FileProblem.self) {
            try source.importJSON(file().replacing(#""version":1,"#, with: #""version":2,"#))
        }
        #expect(newer?.description.contains("not version 1") == true)
    }

    @Test func damageStopsAnExport() throws {
        try source.openShop().add(Shop.Item("a"))
        try source.shell("UPDATE Item SET labels = '{'")
        let error = #expect(throws: FileProblem.self) { try source.export() }
        #expect(error?.description.hasPrefix("labels of Item 1 cannot be read") == true)
    }
}
