import RootstockData
import RootstockStoreTools
import RootstockSupport
import SwiftData
import Testing

@Model private final class Page {
    var number: Int
    var text: String
    var marks: [Int] = []
    @Attribute(.externalStorage) var scan: Data?
    var volume: Volume
    var readers: [Reader] = []

    init(_ number: Int, in volume: Volume) {
        self.number = number
        text = String(repeating: "\(number) ", count: 40)
        self.volume = volume
    }
}

@Model private final class Volume {
    @Relationship(deleteRule: .cascade, inverse: \Page.volume) var pages: [Page] = []

    init() {}
}

@Model private final class Reader {
    @Relationship(inverse: \Page.readers) var pages: [Page] = []

    init() {}
}

@Model private final class Leaflet {
    @Attribute(.fullText) var text: String

    init(_ text: String) { self.text = text }
}

struct DamageTests {
    private let folder = TemporaryFolder()
    private let salvaged = TemporaryFolder()

    init() throws {
        // The links keep the models, and so their store, open. The tests get a copy that nothing has open.
        let original = TemporaryFolder()
        let context = try original.open(Page.self)
        let volumes = [Volume(), Volume()]
        let pages = (1...600).map { Page($0, in: volumes[$0 == 600 ? 1 : 0]) }
        pages[0].scan = Data(count: 200_000)
        pages[1].scan = Data(count: 200_000)
        pages[0].readers = [Reader()]
        try context.transaction { for page in pages { context.insert(page) } }
        try context.container.backup(to: folder.store)
    }

    private func findings(in folder: TemporaryFolder) throws -> [String] {
        try StoreCheck(path: folder.store.path).findings().map { "\($0.place) \($0.problem) \($0.rows)" }
    }

    private func salvagedNumbers() throws -> [Int] {
        _ = try StoreCheck(path: folder.store.path).salvage(into: salvaged.store.path)
        #expect(try findings(in: salvaged) == [])
        return try salvaged.open(Page.self).all(Page.self).map(\.number)
    }

    /// A copy that no connection has open, with some bytes changed.
    private func copy(changing change: (inout Data) -> Void) throws -> TemporaryFolder {
        let copy = TemporaryFolder()
        var data = try Data(contentsOf: folder.store)
        change(&data)
        try data.write(to: copy.store)
        try FileManager.default.copyItem(atPath: folder.store.path + "-external", toPath: copy.store.path + "-external")
        return copy
    }

    @Test func aSoundStoreHasNoFindingsAndIsSalvagedWhole() throws {
        #expect(try findings(in: folder) == [])
        #expect(try salvagedNumbers() == Array(1...600))
        #expect(salvaged.externalFiles.sorted() == folder.externalFiles.sorted())
        expectError(.storageFailure, naming: "exists") {
            try StoreCheck(path: folder.store.path).salvage(into: salvaged.store.path)
        }
    }

    @Test func wrongValuesBrokenLinksAndMissingFilesAreNamedAndMended() throws {
        try FileManager.default.removeItem(
            atPath: folder.store.path + "-external/" + folder.shell("SELECT scan FROM Page WHERE number = 2"))
        let key = { (number: Int) in try folder.shell("SELECT _id FROM Page WHERE number = \(number)") }
        let keys = try [2, 3, 4, 600].map(key)
        try folder.shell(
            """
            UPDATE Page SET marks = '[1' WHERE number = 4; UPDATE Page SET number = 'three' WHERE number = 3;
            DELETE FROM Volume WHERE _id = (SELECT volume FROM Page WHERE number = 600); DELETE FROM Reader
            """)
        expectError(.storageFailure, naming: "Page.number", "key \(keys[1])") {
            try folder.open(Page.self).all(Page.self)
        }
        #expect(
            try findings(in: folder) == [
                "Page.number holds a value that is no Int [\(keys[1])]",
                "Page.marks holds a value that is no Array<Int> [\(keys[2])]",
                "Page.volume links to a Volume that does not exist [\(keys[3])]",
                "Page.readers has a link to or from a model that does not exist [\(try key(1))]",
                "Page.scan names an external file that is missing [\(keys[0])]",
            ])
        #expect(try salvagedNumbers().sorted() == [0, 1, 2] + Array(4...599))
    }

    @Test func aMissingTableOrColumnIsNamedAndTheRestSalvaged() throws {
        try folder.shell("ALTER TABLE Page DROP COLUMN marks; DROP TABLE Reader")
        let found = try findings(in: folder)
        #expect(found.count == 2 && found[0].hasPrefix("Page.marks cannot be read") && found[1].contains("Reader"))
        let losses = try StoreCheck(path: folder.store.path).salvage(into: salvaged.store.path).losses
        #expect(losses.prefix(2).map(\.description) == ["Page lacks the column marks.", "Reader is missing."])
        #expect(try salvaged.open(Page.self).all(Page.self).count == 600)
    }

    @Test func aFileThatASaveReplacesMeanwhileIsNoDamage() throws {
        let check = try StoreCheck(path: folder.store.path)
        #expect(try check.findings().isEmpty)
        let context = try folder.open(Page.self)
        try context.transaction { try context.all(Page.self)[0].scan = nil }
        #expect(folder.externalFiles.count == 1)
        #expect(try check.findings().isEmpty)
    }

    @Test func aVacuumedStoreIsSalvagedWithItsSearchIndex() throws {
        let original = TemporaryFolder()
        try original.open(Leaflet.self).add(Leaflet("pruning pears"))
        try original.shell("VACUUM")
        #expect(try StoreCheck(path: original.store.path).salvage(into: salvaged.store.path).losses.isEmpty)
        #expect(try salvaged.shell("SELECT count(*) FROM \"_rootstock_search(Leaflet)\"('pears')") == "1")
    }

    @Test func rowsOnBothSidesOfADamagedPageAreSalvaged() throws {
        let page = try #require(
            Int(folder.shell("SELECT pageno FROM dbstat WHERE name = 'Page' AND pagetype = 'leaf' LIMIT 1 OFFSET 9")))
        let damaged = try copy { $0.resetBytes(in: (page - 1) * 4096..<page * 4096) }
        expectError(.storageFailure, naming: damaged.store.path, "rootstock check") {
            try damaged.open(Page.self).all(Page.self)
        }
        let check = try StoreCheck(path: damaged.store.path)
        #expect(try check.findings().map(\.place) == ["Page"])
        #expect(try check.salvage(into: salvaged.store.path).losses.map(\.place) == ["Page"])
        let numbers = try salvaged.open(Page.self).all(Page.self).map(\.number)
        #expect(numbers.first == 1 && numbers.last == 600 && (560..<600).contains(numbers.count))
    }

    @Test func aTruncatedStoreIsRefusedAndItsBeginningSalvaged() throws {
        let damaged = try copy { $0.count /= 2 }
        expectError(.loadIssueModelContainer, naming: damaged.store.path, "rootstock check") {
            try damaged.open(Page.self)
        }
        let salvage = try StoreCheck(path: damaged.store.path).salvage(into: salvaged.store.path)
        #expect((50..<600).contains(salvage.rows["Page"] ?? 0))
        #expect(try findings(in: salvaged) == [])
    }

    @Test func randomDamageGivesErrorsAndNeverACrash() throws {
        var dice = Dice(seed: 7)
        var salvages = 0
        for _ in 0..<Soak.count(quick: 12, long: 2_000) {
            let damaged = try copy { data in
                for _ in 0...dice.roll(40) { data[dice.roll(data.count)] = UInt8(dice.roll(256)) }
            }
            let output = TemporaryFolder()
            if (try? StoreCheck(path: damaged.store.path).salvage(into: output.store.path)) != nil {
                #expect(try findings(in: output) == [])
                salvages += 1
            }
            do {
                let context = try damaged.open(Page.self)
                for page in try context.all(Page.self).prefix(20) {
                    page.text += "\(page.volume.pages.count + page.readers.count)"
                }
                try Invariants.$areSuspended.withValue(true) { try context.save() }
            } catch {
                #expect(error is SwiftDataError)
            }
        }
        #expect(salvages > 0)
    }
}

enum Soak {
    /// `make soak` asks for the long runs.
    static func count(quick: Int, long: Int) -> Int {
        ProcessInfo.processInfo.environment["ROOTSTOCK_SOAK"] == nil ? quick : long
    }
}
