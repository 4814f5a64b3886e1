import SwiftData
import Testing

@Suite struct AttributeTests {
    enum Mood: String, Codable { case calm, cross }
    enum Level: Int, Codable {
        case low = 1
        case high
    }
    enum Shape: Codable, Equatable {
        case dot
        case box(width: Int, height: Double)
    }
    struct Address: Codable, Equatable {
        var street: String
        var floor: Int?
        enum CodingKeys: String, CodingKey {
            case street = "s"
            case floor
        }
    }
    struct Point: Codable, Equatable {
        var x, y: Double
        init(x: Double, y: Double) { (self.x, self.y) = (x, y) }
        init(from decoder: any Decoder) throws {
            var container = try decoder.unkeyedContainer()
            (x, y) = try (container.decode(Double.self), container.decode(Double.self))
        }
        func encode(to encoder: any Encoder) throws { try [x, y].encode(to: encoder) }
    }

    @Model final class Everything {
        var bool = false
        var int = 0
        var int8: Int8 = 0
        var int16: Int16 = 0
        var int32: Int32 = 0
        var int64: Int64 = 0
        var uint: UInt = 0
        var uint8: UInt8 = 0
        var uint64: UInt64 = 0
        var float: Float = 0
        var double = 0.0
        var decimal: Decimal = 0
        var string = ""
        var date = Date.distantPast
        var data = Data([1])
        var uuid = UUID()
        var url: URL?
        var optionalInt: Int? = 7
        var optionalString: String?
        var unwrapped: String!
        var mood: Mood = .calm
        var level: Level?
        var shape = Shape.dot
        var address: Address?
        var point = Point(x: 0, y: 0)
        var list: [String] = []
        var set = Set<Int>()
        var map: [String: Address] = [:]
        var blobs: [Data]?

        init() {}

        var values: String {
            let all: [Any] = [
                bool, int, int8, int16, int32, int64, uint, uint8, uint64, float, double, decimal, Array(string.utf8),
                date.timeIntervalSinceReferenceDate, Array(data), uuid, url as Any, optionalInt as Any,
                optionalString as Any,
                unwrapped as Any, mood, level as Any, shape, address as Any, point, list, set.sorted(), map,
                blobs as Any,
            ]
            return "\(all)"
        }
    }

    @Test(arguments: [false, true]) func everyTypeSurvivesAReopening(isUpdate: Bool) throws {
        let folder = TemporaryFolder()
        let context = try folder.open(Everything.self)
        let model = isUpdate ? try context.add(Everything()) : Everything()
        (model.bool, model.int, model.int8, model.int16, model.int32) = (true, .min, .min, .max, .min)
        (model.int64, model.uint, model.uint8, model.uint64) = (.max, .max, .max, 1 << 63)
        (model.float, model.double, model.decimal) = (
            0.1, .nan, try #require(Decimal(string: "12345678901234567890.123456789"))
        )
        (model.string, model.date, model.data) = (
            "Jose\u{301} \0 '; DROP TABLE 👩‍👧", Date(timeIntervalSinceReferenceDate: 0.1), Data()
        )
        (model.url, model.optionalInt, model.optionalString, model.unwrapped) = (
            URL(string: "https://example.com/a%20b?c"), nil, "", "x"
        )
        (model.mood, model.level, model.shape) = (.cross, .high, .box(width: 2, height: .infinity))
        (model.address, model.point, model.list) = (Address(street: "A"), Point(x: 1, y: -2), ["b", "a", "b"])
        (model.set, model.map, model.blobs) = ([3, 1], ["k": Address(street: "B", floor: 2)], [Data([0, 255])])
        try context.add(model)

        let loaded = try folder.open(Everything.self).only(Everything.self)
        #expect(loaded.values == model.values)
        #expect(loaded.optionalInt == nil)
        #expect(
            try folder.shell("SELECT mood, level, list, address FROM Everything") == #"cross|2|["b","a","b"]|{"s":"A"}"#
        )
    }

    @Test func changingAValueInPlaceIsSaved() throws {
        let context = try memoryContext(Everything.self)
        let model = try context.add(Everything())
        model.list.append("a")
        model.point.x += 2
        #expect(model.hasChanges)
        try context.save()
        let loaded = try context.sibling.only(Everything.self)
        #expect(loaded.list == ["a"] && loaded.point.x == 2)
    }

    @Test func aValueOfTheWrongTypeIsAnErrorThatNamesThePlace() throws {
        let folder = TemporaryFolder()
        try folder.open(Everything.self).add(Everything())
        try folder.shell("UPDATE Everything SET mood = 'glad'")
        expectError(.storageFailure, naming: "Everything.mood", "key 1", "glad") {
            try folder.open(Everything.self).all(Everything.self)
        }
        try folder.shell("UPDATE Everything SET mood = 'calm', int = 'many'")
        expectError(.storageFailure, naming: "Everything.int", "text") {
            try folder.open(Everything.self).all(Everything.self)
        }
    }

    @Model final class Select {
        var from: String
        var `where`: Int
        var order: Order?
        var indeX = 1
        var index = 2
        var _id = 3

        init(from: String, where: Int) {
            self.from = from
            self.where = `where`
        }
    }
    @Model final class Order {
        var group: [Select]?
        init() {}
    }

    @Test func namesThatSQLReservesOrConfusesWork() throws {
        let folder = TemporaryFolder()
        let select = Select(from: "a", where: 1)
        (select.order, select.indeX, select.index, select._id) = (Order(), 10, 20, 30)
        try folder.open(Select.self).add(select)
        let loaded = try #require(try folder.open(Select.self).only(Order.self).group?.first)
        #expect((loaded.from, loaded.where, loaded.indeX, loaded.index, loaded._id) == ("a", 1, 10, 20, 30))
    }

    final class Ink {
        let name: String
        init(name: String) { self.name = name }
    }
    final class InkTransformer: ValueTransformer {
        override init() { super.init() }
        override func transformedValue(_ value: Any?) -> Any? { (value as? Ink).map { Data($0.name.utf8) } }
        override func reverseTransformedValue(_ value: Any?) -> Any? {
            (value as? Data).map { Ink(name: String(decoding: $0, as: UTF8.self)) }
        }
    }
    @Model final class Pen {
        @Attribute(.transformable(by: InkTransformer.self)) var ink: Ink
        @Attribute(.transformable(by: "SpareInk")) var spare: Ink?
        @Attribute(.ephemeral) var isUncapped = false
        @Transient var uses = 0 { didSet { worn = true } }
        @Transient var worn = false

        init(ink: Ink) { self.ink = ink }
    }

    @Test func transformersEncodeWhatIsNotCodable() throws {
        let context = try memoryContext(Pen.self)
        let pen = Pen(ink: Ink(name: "blue"))
        pen.spare = Ink(name: "red")
        expectError(.modelValidationFailure, naming: "Pen.spare", "SpareInk") { try context.add(pen) }
        ValueTransformer.setValueTransformer(InkTransformer(), forName: NSValueTransformerName("SpareInk"))
        try context.save()
        let loaded = try context.sibling.only(Pen.self)
        #expect(loaded.ink.name == "blue" && loaded.spare?.name == "red")
    }

    @Model final class Loose {
        @Attribute(.transformable(by: "NSSecureUnarchiveFromData")) var settings: [String: Any] = [:]
        @Attribute(.transformable(by: "NSSecureUnarchiveFromData")) var list: [Any] = []
        @Attribute(.transformable(by: "NSSecureUnarchiveFromData")) var anything: Any?
        init() {}
    }

    @Test func transformersEncodeValuesOfAnyType() throws {
        let context = try memoryContext(Loose.self)
        let loose = Loose()
        (loose.settings, loose.list, loose.anything) = (["size": 3], ["a"], "text")
        try context.add(loose)
        let loaded = try context.sibling.only(Loose.self)
        #expect(loaded.settings["size"] as? Int == 3)
        #expect(loaded.list as? [String] == ["a"])
        #expect(loaded.anything as? String == "text")
    }

    @Test func ephemeralIsObservedAndTransientIsNotAndNeitherIsStored() throws {
        let context = try memoryContext(Pen.self)
        let pen = try context.add(Pen(ink: Ink(name: "blue")))
        let observer = Observer { (pen.isUncapped, pen.uses) }
        pen.uses = 3
        #expect(pen.worn && !observer.didFire && !context.hasChanges)
        pen.isUncapped = true
        #expect(observer.didFire)
        try context.save()
        #expect(pen.isUncapped)
        let loaded = try context.sibling.only(Pen.self)
        #expect(loaded.uses == 0 && !loaded.isUncapped)
    }

    @Model final class Album {
        @Attribute(.externalStorage) var cover: Data?
        @Attribute(.externalStorage) var notes = ""
        init(cover: Data?) { self.cover = cover }
    }

    @Test func largeExternalValuesLiveInFilesThatGoWithTheirRows() throws {
        let folder = TemporaryFolder()
        let context = try folder.open(Album.self)
        let large = Data(repeating: 7, count: 300_000)
        let album = try context.add(Album(cover: Data([1, 2])))
        #expect(folder.externalFiles.isEmpty)
        (album.cover, album.notes) = (large, UUID().uuidString)
        try context.save()
        let first = folder.externalFiles
        #expect(first.count == 1)
        #expect(try folder.open(Album.self).only(Album.self).notes == album.notes)

        album.cover = large + [8]
        try context.save()
        #expect(folder.externalFiles.count == 1 && folder.externalFiles != first)

        let other = try folder.open(Album.self)
        let unread = try other.only(Album.self)
        other.delete(unread)
        try other.save()
        #expect(folder.externalFiles.isEmpty)
        #expect(unread.cover == large + [8])
    }

    @Test func aStoreThatIsMovedAsideKeepsItsFiles() throws {
        let folder = TemporaryFolder()
        try folder.open(Album.self).add(Album(cover: Data(repeating: 7, count: 300_000)))
        for name in folder.fileNames where !name.hasSuffix("-external") {
            try FileManager.default.moveItem(
                at: folder.url.appending(path: name), to: folder.url.appending(path: "old-\(name)"))
        }
        for _ in 0..<2 { #expect(try folder.open(Album.self).all(Album.self).isEmpty) }
        #expect(folder.externalFiles.count == 1)
    }

    @Test func aMissingFileDoesNotHoldBackOtherChanges() throws {
        let folder = TemporaryFolder()
        try folder.open(Album.self).add(Album(cover: Data(repeating: 7, count: 300_000)))
        try FileManager.default.removeItem(
            atPath: "\(folder.store.path)-external/\(try #require(folder.externalFiles.first))")
        let context = try folder.open(Album.self)
        #expect(try context.only(Album.self).cover == nil)
        try context.add(Album(cover: Data([1])))
        #expect(try folder.shell("SELECT typeof(cover) FROM Album ORDER BY _id") == "text\nblob")
    }
}
