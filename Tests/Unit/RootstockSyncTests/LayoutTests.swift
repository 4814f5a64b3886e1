import RootstockWire
import SwiftData
import Testing

private enum Mood: String, Codable { case calm, cross }
private struct Place: Codable, Equatable { var city: String }

// swift-format-ignore: IdentifiersMustBeASCII
@Model
private class Sample {
    var text = "a\u{0}é"
    var flag = true
    var count = -3
    var huge = UInt64.max
    var ratio = 0.1
    var endless = Double.infinity
    var price = Decimal(string: "1234567890.12345678901") ?? 0
    var when = Date(timeIntervalSinceReferenceDate: 0.123456789)
    var token = UUID()
    var link = URL(string: "https://example.com/a?b")
    var bytes = Data([1, 2])
    var mood = Mood.calm
    var places = [Place(city: "Oslo")]
    var optional: String? = "default"
    var año = 1
    @Attribute(.allowsCloudEncryption) var secret = "hush"
    @Attribute(.externalStorage) var essay = ""

    init() {}

    var values: [AnyHashable] {
        [
            text, flag, count, huge, ratio, endless, price, when, token, link, bytes, mood, places.map(\.city),
            optional, año, secret, essay,
        ]
    }
}

@Model
private final class Special: Sample {
    var extra = 0

    override init() { super.init() }
}

@Model
private final class Wide {
    var a = ""
    var b = ""
    var c = ""
    var d = ""
    var e = ""
    var f = ""
    var g = ""
    var h = ""
    var i = ""

    init() {}
}

/// What the records in the zone look like, to us and to other programs.
struct LayoutTests {
    let cloud: TestCloud

    init() throws { cloud = try TestCloud() }

    @Test func everyKindOfValueArrivesExactlyAndHasCoreDatasType() async throws {
        let schema = Schema([Sample.self, Special.self])
        let (phone, laptop) = (Device(cloud, schema: schema), Device(cloud, schema: schema))
        let sample = Special()
        sample.token = UUID()
        sample.optional = nil
        sample.when += 1e-6
        sample.essay = String(repeating: "ü", count: 700_000)
        sample.extra = 7
        try phone.edit { $0.insert(sample) }
        try await syncAll(phone, laptop)

        let copy = try #require(try laptop.context.all(Sample.self).first as? Special)
        #expect(copy.values == sample.values && copy.extra == 7)
        let record = try #require(try await cloud.records().first)
        #expect(record.recordType == "CD_Sample")
        #expect(record.fields?["CD_entityName"]?.value == .string("Special"))
        #expect(record.fields?["CD_secret"]?.isEncrypted == true)
        #expect(
            record.fields?.compactMapValues(\.value?.kind) == [
                "CD_entityName": .string, "CD_text": .string, "CD_flag": .int64, "CD_count": .int64,
                "CD_ratio": .double,
                "CD_price": .double, "CD_when": .timestamp, "CD_token": .string, "CD_link": .string, "CD_bytes": .bytes,
                "CD_mood": .string, "CD_places": .bytes, "CD_a_uf1_o": .int64, "CD_secret": .string, "CD_extra": .int64,
                "CD_essay_ckAsset": .asset, "RS_versions": .bytes,
            ])
    }

    @Test func linksAreNamesAndManyToManysAreRecords() async throws {
        let phone = Device(cloud)
        let (author, book, shelf) = (Author("ann"), Book("Odes"), Shelf("Top"))
        try phone.edit { context in
            context.insert(author)
            author.books = [book]
            author.desk = Desk("Oak")
            book.shelves = [shelf]
        }
        try await phone.sync()
        let records = Dictionary(uniqueKeysWithValues: try await cloud.records().map { ($0.recordType ?? "", $0) })
        func name(_ type: String) -> String { records[type]?.recordName ?? "none" }
        #expect(records["CD_Book"]?.fields?["CD_author"]?.value == .string(name("CD_Author")))
        #expect(records["CD_Author"]?.fields?["CD_books"] == nil)
        #expect(records["CD_Author"]?.fields?["CD_desk"]?.value == .string(name("CD_Table")))
        #expect(records["CD_Table"]?.fields?["CD_owner"]?.value == .string(name("CD_Author")))
        #expect(
            records["CDMR"]?.fields?.filter { $0.key.hasPrefix("CD_") }.mapValues(\.value) == [
                "CD_entityNames": .string("Book:Shelf"), "CD_relationships": .string("shelves:books"),
                "CD_recordNames": .string("\(name("CD_Book")):\(name("CD_Shelf"))"),
            ])

        try phone.edit { try $0.one(Shelf.self, "Top").books = [] }
        try await phone.sync()
        #expect(try await !cloud.records().contains { $0.recordType == "CDMR" })
    }

    @Test func valuesThatAreTooLargeTogetherBecomeAssets() async throws {
        let schema = Schema([Wide.self])
        let (phone, laptop) = (Device(cloud, schema: schema), Device(cloud, schema: schema))
        let paths: [ReferenceWritableKeyPath<Wide, String>] = [\.a, \.b, \.c, \.d, \.e, \.f, \.g, \.h, \.i]
        try phone.edit { $0.insert(Wide()) }
        for (index, path) in paths.enumerated() {
            try phone.edit {
                try $0.all(Wide.self)[0][keyPath: path] = String(repeating: "\(index)", count: 130_000 - index)
            }
            try await syncAll(phone, laptop)
        }
        let copy = try laptop.context.all(Wide.self)[0]
        #expect(paths.map { copy[keyPath: $0].utf8.count } == paths.indices.map { 130_000 - $0 })
    }

    @Test func anAssetTravelsOnceAndGoesWhenItIsReplaced() async throws {
        let (phone, laptop) = (Device(cloud), Device(cloud))
        var transfers = 0
        for device in [phone, laptop] {
            device.intercept = { [cloud] request in
                if request.url.path.hasPrefix("/assets/") { transfers += 1 }
                return cloud.answer(request)
            }
        }
        try phone.edit { $0.insert(Book("Odes")) }
        try phone.edit { try $0.one(Book.self, "Odes").cover = .picture("big") }
        try await syncAll(phone, laptop)
        try laptop.edit { try $0.one(Book.self, "Odes").note = "edited" }
        try await syncAll(laptop, phone)
        #expect(transfers == 2)
        #expect(try laptop.context.rows("SELECT 1 FROM _rootstock_sync_large").isEmpty)

        try laptop.edit { try $0.one(Book.self, "Odes").cover = Data([1]) }
        try await syncAll(laptop, phone)
        #expect(try phone.context.one(Book.self, "Odes").cover == Data([1]))
        #expect(try await cloud.records().first?.fields?["CD_cover_ckAsset"] == nil)
        #expect(try FileManager.default.contentsOfDirectory(atPath: phone.url.path + "-external").isEmpty)
    }

    @Test func anotherProgramsEditsMergeByProperty() async throws {
        let phone = Device(cloud)
        try await phone.sync()
        try await cloud.write(
            "b", "CD_Book", ["CD_label": .string("Odes"), "CD_note": .string("old"), "other": .int64(1)])
        try await phone.sync()
        try phone.edit { try $0.one(Book.self, "Odes").note = "mine" }
        try await cloud.write("b", "CD_Book", ["CD_label": .string("Epodes")])
        try await phone.sync()
        #expect(try phone.context.one(Book.self, "Epodes").note == "mine")
        try await cloud.write("b", "CD_Book", ["CD_note": nil])
        try await phone.sync()
        #expect(try phone.context.one(Book.self, "Epodes").note == nil)
        #expect(try phone.conflicts.isEmpty)
        #expect(try await cloud.records().first?.fields?["other"]?.value == .int64(1))
    }

    @Test func damagedVersionsAndWrongTypesHarmNothing() async throws {
        let phone = Device(cloud)
        try await phone.sync()
        try await cloud.write(
            "a", "CD_Shelf", ["CD_label": .string("Top"), "RS_versions": .bytes(Data([1, 200, 200, 200]))])
        try await cloud.write("b", "CD_Table", ["CD_label": .int64(5)])
        try await cloud.write("c", "CDMR", ["CD_recordNames": .string("a")])
        try await cloud.write("d", "RS_Conflict", ["RS_values": .bytes(Data([9]))])
        try await phone.sync()
        #expect(try phone.contents == ["Shelf Top - [] []"])
        #expect(try phone.conflicts.isEmpty && phone.status.conflictCount == 0 && phone.status.hiddenCount == 1)
    }

    @Test func theCheckListsApplesRules() {
        #expect(
            Schema([Chapter.self]).appleSyncViolations.map(\.description).filter { !$0.contains(".label") } == [
                "Author.handle is unique. Remove the constraint.",
                "Author.handle has no default value. Give it one, or make it optional.",
                "Author.books is a required relationship. Make it optional.",
                "Author.friends is a required relationship. Make it optional.",
                "Book.shelves is a required relationship. Make it optional.",
                "Book.chapters is a required relationship. Make it optional.",
                "Chapter.book is a required relationship. Make it optional.",
                "Shelf.books is a required relationship. Make it optional.",
                "Shelf.sponsors is a required relationship. Make it optional.",
                "Shelf.sponsors has no inverse. Add one.",
            ])
        #expect(Schema([Sample.self]).appleSyncViolations.isEmpty)
    }
}
