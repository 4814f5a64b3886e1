import RootstockStoreTools
import SwiftData

enum Shop {
    enum Size: String, Codable { case small, large }

    /// Its JSON is `null`, which is not the same as nil.
    struct Blank: Codable, Equatable {
        init() {}
        init(from decoder: any Decoder) {}
        func encode(to encoder: any Encoder) throws {
            var container = encoder.singleValueContainer()
            try container.encodeNil()
        }
    }

    @Model class Item {
        @Attribute(.unique) var name: String
        var note: String?
        var stock: Int16?
        var serial: UInt64?
        var weight: Double?
        var price: Decimal?
        var firstSold: Date?
        var isNew: Bool?
        var code: UUID?
        var page: URL?
        var size: Size?
        var labels: [String: String]?
        var blank: Blank?
        @Attribute(.externalStorage) var photo: Data?
        var maker: Maker?
        @Relationship(inverse: \Maker.flagship) var flagshipOf: Maker?
        var alike: [Item] = []

        init(_ name: String) { self.name = name }
    }

    @Model final class Tool: Item {
        var power = 0

        override init(_ name: String) { super.init(name) }
    }

    @Model final class Maker {
        var name: String
        @Relationship(inverse: \Item.maker) var items: [Item] = []
        var flagship: Item?

        init(_ name: String) { self.name = name }
    }

    /// Rows whose values are as awkward as their types allow.
    static func fill(_ context: ModelContext, seed: UInt64) throws {
        var dice = Dice(seed: seed)
        func pick<Value>(_ values: Value...) -> Value? { dice.roll(6) == 0 ? nil : values[dice.roll(values.count)] }
        func text() -> String {
            (0..<dice.roll(4)).compactMap { _ in
                pick(
                    "'", "=", "-1", "\"", ",", ";", "\r\n", "\n", " ", "\u{A0}", "\u{0}", "\u{301}", "é", "\\", "null",
                    "👩‍👧")
            }.joined()
        }
        let makers = [Maker("A"), Maker(text())]
        var items: [Item] = []
        for number in 0..<30 {
            let name = "\(text())\(number)\(text())#\(number)"
            let item = number % 4 == 0 ? Tool(name) : Item(name)
            context.insert(item)
            item.note = pick(text())
            item.stock = pick(.min, 0, .max)
            item.serial = pick(1, .max)
            item.weight = pick(1.234, -0.1, 1e-300, 1e22, .infinity, -.infinity, .nan)
            item.price = pick(Decimal(string: "-12345678901234567890.123456789") ?? 0, 1.5, .nan)
            let seconds = Double(dice.roll(1 << 30)) + Double(dice.roll(1 << 30)) / Double(1 << 30)
            item.firstSold = pick(seconds, -seconds, 1e-30, -0.1, 1e300, -63_114_076_800).map(
                Date.init(timeIntervalSinceReferenceDate:))
            item.isNew = pick(true, false)
            item.code = pick(UUID())
            item.page = pick("https://example.com/a?b=%20", "a/b").flatMap(URL.init(string:))
            item.size = pick(.small, .large)
            item.labels = pick([:], ["_json": text()], [text(): text()])
            item.blank = pick(Blank())
            item.photo = pick(Data(), Data([0xFB, 0xFF]), Data(repeating: 7, count: number == 3 ? 200_000 : 9))
            item.alike = items.filter { _ in dice.roll(9) == 0 }.reversed()
            pick(0, 1).map { makers[$0].items.insert(item, at: 0) }
            items.append(item)
        }
        makers[0].flagship = items[5]
        try context.save()
    }

    /// Every value and to-one, read through the app.
    static func values(in context: ModelContext) throws -> [[UInt8]] {
        try context.all(Item.self).map { item in
            let values: [Any?] = [
                item.name, (item as? Tool)?.power, item.note, item.stock, item.serial, item.weight, item.price,
                item.firstSold?.timeIntervalSinceReferenceDate, item.isNew, item.code, item.page, item.size,
                item.labels,
                item.blank, item.photo?.base64EncodedString(), item.maker?.name, item.flagshipOf?.name,
            ]
            return Array(values.map { $0.map { "<\($0)>" } ?? "nil" }.joined().utf8)
        }
    }

    static func lists(in context: ModelContext) throws -> [[String]] {
        try (context.all(Item.self).map(\.alike) + context.all(Maker.self).map(\.items)).map { $0.map(\.name) }
    }
}

extension TemporaryFolder {
    func openShop() throws -> ModelContext { try open(Shop.Item.self, Shop.Tool.self) }

    /// JSON, or one model's CSV.
    func export(_ model: String? = nil) throws -> String {
        var text = ""
        let bare = try BareStore(reading: store.path)
        if let model {
            try CSVExport.write(model, of: bare) { text += $0 }
        } else {
            try JSONExport.write(bare) { text += $0 }
        }
        return text
    }

    @discardableResult
    func importJSON(_ text: String) throws -> ImportReport {
        let source = TemporaryFolder()
        try Data(text.utf8).write(to: source.store)
        return try JSONImport(FileHandle(forReadingFrom: source.store)).run(into: store.path)
    }

    @discardableResult
    func importCSV(
        _ bytes: some Sequence<UInt8>, as model: String = "Item",
        _ adjust: (inout TableImport.Options) -> Void = { _ in }
    )
        throws -> ImportReport
    {
        var options = TableImport.Options()
        options.timeZone = .gmt
        adjust(&options)
        return try TableImport(Data(bytes), as: model, into: BareStore(writing: store.path), options: options).run()
    }
}
