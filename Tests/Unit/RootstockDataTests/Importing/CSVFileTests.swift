import RootstockStoreTools
import SwiftData
import Testing

@Model private final class Reading {
    enum Prefix: String, Codable, CaseIterable {
        case plain = ""
        case milli = "m"
        case mega = "M"
    }

    var prefix: Prefix

    init(_ prefix: Prefix) { self.prefix = prefix }
}

struct CSVFileTests {
    private let folder = TemporaryFolder()
    private let context: ModelContext

    init() throws { context = try folder.openShop() }

    private func problem(_ text: String, _ adjust: (inout TableImport.Options) -> Void = { _ in }) -> String {
        #expect(throws: FileProblem.self) { try folder.importCSV(text.utf8, adjust) }?.description ?? ""
    }

    private func summary() throws -> [String] {
        try context.sibling.all(Shop.Item.self).map { item in
            let values: [Any?] = [item.name, item.stock, item.weight, item.firstSold?.formatted(.iso8601), item.isNew]
            return values.map { "\($0 ?? "nil")" }.joined(separator: " ")
        }
    }

    @Test(arguments: 1...4 as ClosedRange<UInt64>) func valuesAndToOnesSurvive(seed: UInt64) throws {
        let source = TemporaryFolder()
        try Shop.fill(source.openShop(), seed: seed)
        // Each of the two links to the other, so one column waits for the second file.
        try folder.importCSV(source.export("Maker").replacing(",flagship", with: ",later").utf8, as: "Maker")
        try folder.importCSV(source.export("Item").utf8)
        #expect(try Shop.values(in: context) == Shop.values(in: source.openShop()))
        #expect(try folder.importCSV(source.export("Item").utf8) { $0.updates = true }.updated.isEmpty)
        #expect(try StoreCheck(path: folder.store.path).findings().isEmpty)
    }

    @Test(arguments: ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", "\r=1", "  =1", "＝1"])
    func noCellRunsAsAFormula(text: String) throws {
        let item = try context.add(Shop.Item(text))
        item.stock = -5
        try context.save()
        let row = try #require(folder.export("Item").components(separatedBy: "power\r\n").last)
        #expect(row.replacing("\"", with: "").hasPrefix("1,Item,'\(text),,-5,"))
    }

    @Test(arguments: [
        "name,stock,weight,firstSold,isNew\nCafé,1200,1234.5,2026-01-02T00:00:00Z,true\nTea,,-0.25,2026-03-25T14:30:00Z,false\n",
        "\u{FEFF}NAME;Stock;Weight;First Sold;is_new\r\nCafé;1.200;1.234,5;02.01.2026;WAHR\r\n;;;;\r\n\r\nTea;;-0,25;25.03.2026 14:30;FALSCH",
        "Our \"stock, by name\n\nname, stock, weight, firstSold, isNew,\nCafé , \"1,200\", \"1,234.50\", 1/2/2026, Yes,\nTea, N/A, (0.25), 3/25/26 2:30 PM, no,\n",
        "sep=;\risNew;name;firstSold;weight;stock;Remarks\rx;Café;2/1/2026;1 234,5;1200,0;a\r0;Tea;25/03/2026 15:30+01:00;−0,25\r",
        "name\tstock\tweight\tfirstSold\tisNew\nCafé\t1'200\t1.2345E3\tFriday, January 2nd, 2026\t1\nTea\t-\t-.25\t25. März 2026 14:30:00\tN\n",
        "\"name\"|\"stock\"|\"weight\"|\"firstSold\"|\"isNew\"\n\"Café\"|\"+1200\"|\"1234.5\"|\"20260102\"|\"T\"\n\"Tea\"|\"\"|\"-0.25\"|\"25-Mar-26 14:30 UTC\"|\"F\"",
    ])
    func everySpellingGivesTheSameRows(text: String) throws {
        try folder.importCSV(text.utf8)
        #expect(
            try summary() == ["Café 1200 1234.5 2026-01-02T00:00:00Z true", "Tea nil -0.25 2026-03-25T14:30:00Z false"])
    }

    @Test func twoDigitYearsAreFrom1950To2049() throws {
        try folder.importCSV("name,weight,firstSold,isNew\nA,1,1/31/49,no\nB,1,1/31/50,no".utf8)
        #expect(try summary() == ["A nil 1.0 2049-01-31T00:00:00Z false", "B nil 1.0 1950-01-31T00:00:00Z false"])
    }

    @Test func anEncodingOtherThanUnicodeMustBeNamed() throws {
        try folder.importCSV(Array("name\n".utf8) + [0x80, 0xE9]) { $0.encoding = "windows-1252" }
        try folder.importCSV([0xFF, 0xFE] + "name\nŁ".utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] })
        try folder.importCSV(Array("name\n".utf8) + [0xC4, 0xE0]) { $0.encoding = "windows-1251" }
        let stray = #expect(throws: FileProblem.self) { try folder.importCSV(Array("name\nCafé\nx".utf8) + [0xE9]) }
        #expect(stray?.description.hasPrefix("Line 3: the text is not UTF-8") == true)
        #expect(try context.all(Shop.Item.self).map(\.name) == ["€é", "Ł", "Да"])
    }

    @Test func ambiguityNeedsAnOption() throws {
        let text = "name;weight;firstSold\na;1.234;01/07/2026 12:00\n"
        #expect(problem(text).hasPrefix("Line 2: weight is \"1.234\", which may be 1.234 or 1234"))
        #expect(
            problem(text) { $0.decimalMark = .comma }.hasPrefix(
                "Line 2: firstSold is \"01/07/2026 12:00\", where the day"))
        try folder.importCSV(text.utf8) {
            ($0.decimalMark, $0.dateOrder, $0.timeZone) = (.comma, .dmy, TimeZone(identifier: "Europe/Paris") ?? .gmt)
        }
        #expect(try summary() == ["a nil 1234.0 2026-07-01T10:00:00Z nil"])
    }

    @Test(arguments: [
        ("name,stock\n\"a\nb\",1\nc,1.5", "Line 4: stock is \"1.5\""), ("name\na\n\"b", "Line 3: a quote opens a cell"),
        ("name\na\nb,c", "Line 3: it has 2 cells"), ("name\na\na", "Line 3: another row has the same Item.name"),
        ("name,firstSold\na,2026-02-30", "Line 2: firstSold is"), ("name,firstSold\na,46000", "Line 2: firstSold is"),
        ("name,maker\na,\nb,7", "Line 3: maker names the _id of no Maker"),
        ("stock\n1", "Line 2: a new Item needs name"),
        ("name,Name\na,b", "Line 1: two columns stand for name"), ("a,b\n1,2", "It has no header"),
        ("name,power\na,1", "Line 2: power has a value"),
        ("name,price\na,$1\nb,€1", "Line 3: price has amounts in both"),
        ("name,size\na,small\nb,huge", "Line 3: size is \"huge\""),
        ("name\n\u{E9}\ne\u{301}", "Line 3: Item 2 has the name of another row"),
        ("name,firstSold\na,1.2.2026\nb,25.1.2026\nc,1.25.2026", "Line 2: firstSold is \"1.2.2026\", where the day"),
        ("_id,name\n1,a\n1,b", "Line 3: line 2 has the same _id"), ("name,labels\na,{", "Line 2: labels is"),
    ])
    func failureNamesItsLineAndChangesNothing(text: String, message: String) throws {
        let found = problem(text)
        #expect(found.hasPrefix(message), "\(found)")
        #expect(try summary().isEmpty)
    }

    @Test func monthComesFirstWithFullStopsOnlyIfSomethingSaysSo() throws {
        try folder.importCSV("name,firstSold\na,01.02.2026\nb,01.25.2026".utf8)
        try folder.importCSV("name,firstSold\nc,01.02.2026".utf8) { $0.dateOrder = .mdy }
        try folder.importCSV("name,firstSold\nd,01.02.2026\ne,1/25/2026".utf8)
        let days = try context.all(Shop.Item.self).map { $0.firstSold?.formatted(.iso8601).dropFirst(5).prefix(5) }
        #expect(days == ["01-02", "01-25", "01-02", "02-01", "01-25"])
    }

    @Test func aGuessedDecimalMarkIsNamedAndNeedsEvidence() throws {
        let report = try folder.importCSV("name,weight\na,1.234".utf8)
        #expect(report.notes == ["The numbers in weight were read with a decimal point."])
        #expect(problem("weight\n1.234").contains("--decimal"))
    }

    @Test func joinedExportsHaveNoHeaderAsARow() throws {
        try folder.importCSV("\u{FEFF}\"name\",note\na,\n\u{FEFF}\"name\",note\nb,\n".utf8)
        #expect(try context.all(Shop.Item.self).map(\.name) == ["a", "b"])
    }

    @Test func aShortRowErasesNothing() throws {
        try folder.importCSV("name,stock,note\na,5".utf8)
        #expect(problem("_id,name,stock\n1,b") { $0.updates = true }.hasPrefix("Line 2: it ends before its stock"))
        #expect(try summary() == ["a 5 nil nil nil"])
    }

    @Test func rawValuesThatAreEmptyOrDifferInCaseSurvive() throws {
        let (source, destination) = (TemporaryFolder(), TemporaryFolder())
        let original = try source.open(Reading.self)
        for unit in Reading.Prefix.allCases { try original.add(Reading(unit)) }
        let copy = try destination.open(Reading.self)
        try destination.importCSV(source.export("Reading").utf8, as: "Reading")
        #expect(try copy.all(Reading.self).map(\.prefix) == Reading.Prefix.allCases)
    }

    @Test func anExportThatASaveOvertakesSaysSo() throws {
        try context.add(Shop.Item("a"))
        let item = Shop.Item("b")
        item.photo = Data(count: 200_000)
        try context.add(item)
        let problem = #expect(throws: FileProblem.self) {
            try CSVExport.write("Item", of: BareStore(reading: folder.store.path)) { line in
                if line.hasPrefix("1,") { try context.transaction { item.photo = nil } }
            }
        }
        #expect(problem?.description == "The app has just replaced photo of Item 2. Export again.")
    }

    @Test func whatIsLeftOutOrAssumedIsNamed() throws {
        let report = try folder.importCSV("Stock\nname,colour,size\na,red,Large\n".utf8)
        #expect(try report.notes.count == 2 && context.only(Shop.Item.self).size == .large)
        for (note, word) in zip(report.notes, ["line 2", "\"colour\""]) { #expect(note.contains(word)) }
    }

    @MainActor @Test func updatesNeedConsentAndReachARunningApp() async throws {
        let main = context.container.mainContext
        let (items, makers) = ([Shop.Item("a"), Shop.Item("b")], [Shop.Maker("A"), Shop.Maker("B")])
        for (item, maker) in zip(items, makers) {
            main.insert(item)
            (item.maker, item.flagshipOf) = (maker, maker)
            try main.save()
        }
        let text = "_id,stock,maker,flagshipOf,name\n1,5,2,2,a\n2,,2,1,b\n,,2,,c\n"
        #expect(problem(text).contains("--update"))
        let report = try folder.importCSV(text.utf8) { $0.updates = true }
        #expect(report.added == ["Item": 1] && report.updated == ["Item": 2, "Maker": 2])
        #expect(try await eventually { items[0].stock == 5 })
        #expect(makers.map { $0.items.map(\.name) } == [[], ["b", "a", "c"]])
        #expect(makers.map(\.flagship?.name) == ["b", "a"])
    }
}
