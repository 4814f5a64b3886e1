import RootstockSQLite
import SwiftData

/// An object of a model's archive, which Foundation's own archiver writes.
final class Described: NSObject, NSCoding {
    private let fields: [String: Any]

    init(_ fields: [String: Any?]) { self.fields = fields.compactMapValues { $0 } }
    init?(coder: NSCoder) { nil }

    func encode(with coder: NSCoder) {
        for (key, value) in fields {
            switch value {
            case let number as Int: coder.encode(number, forKey: key)
            case let flag as Bool: coder.encode(flag, forKey: key)
            default: coder.encode(value, forKey: key)
            }
        }
    }

    private var name: String { (fields["NSPropertyName"] ?? fields["NSEntityName"]) as? String ?? "" }

    static func byName(_ objects: [Described]) -> [String: Described] {
        Dictionary(uniqueKeysWithValues: objects.map { ($0.name, $0) })
    }

    static func entity(_ name: String, parent: Described? = nil, unique: [[String]] = [], _ properties: [Described])
        -> Described
    {
        Described([
            "NSEntityName": name, "NSSuperentity": parent, "NSUniqueTuples": unique, "NSProperties": byName(properties),
        ])
    }

    static func attribute(
        _ name: String, _ type: Int, optional: Bool = false, external: Bool = false, elements: [Described]? = nil,
        info: [String: Any]? = nil
    ) -> Described {
        Described([
            "NSPropertyName": name, "NSAttributeType": type, "NSIsOptional": optional, "NSFlagsKey": external ? 4 : 0,
            "NSCompositeElements": elements, "NSUserInfo": info,
        ])
    }

    static func link(_ name: String, to destination: String, inverse: String? = nil, many: Bool = false) -> Described {
        Described([
            "NSPropertyName": name, "_NSDestinationEntityName": destination, "_NSInverseRelationshipName": inverse,
            "NSMaxCount": many ? 0 : 1, "NSIsOptional": true, "NSDeleteRule": 1,
        ])
    }
}

/// A store in Apple's format, and the app that would have written it.
enum Shelf {
    enum Format: String, Codable { case paper, audio }
    enum State: Codable { case lent, home }

    struct Printing: Codable, Equatable {
        var year: Int
        var title: String
    }

    @Model class Book {
        @Attribute(.unique) var title = ""
        var added = Date.distantPast
        var price: Decimal?
        var code: UUID?
        var format = Format.paper
        var state = State.home
        var printing: Printing?
        var quotes: [String] = []
        @Attribute(.externalStorage) var cover: Data?
        var author: Author?
        @Relationship(inverse: \Tag.books) var tags: [Tag] = []

        init() {}
    }

    @Model final class Comic: Book {
        var isColoured = false

        override init() { super.init() }
    }

    @Model final class Author {
        var name = ""
        @Relationship(inverse: \Book.author) var books: [Book] = []
        var notes: [Note] = []

        init() {}
    }

    @Model final class Tag {
        var name = ""
        var books: [Book] = []

        init() {}
    }

    @Model final class Note {
        var text = ""

        init() {}
    }

    static let coverName = "0A1B2C3D-0000-4000-8000-000000000001"
    static let cover = Data((0..<200_000).map(UInt8.init(truncatingIfNeeded:)))

    static func archive() throws -> Data {
        let book = Described.entity(
            "Book", unique: [["title"]],
            [
                .attribute("title", 700), .attribute("added", 900), .attribute("price", 400, optional: true),
                .attribute("code", 1100, optional: true), .attribute("quotes", 1800),
                .attribute("cover", 1000, optional: true, external: true),
                .attribute("format", 2100, elements: [.attribute("rawValue", 700)], info: ["EnumType": "Format"]),
                .attribute(
                    "state", 2100, elements: [.attribute("lent", 700), .attribute("home", 700)],
                    info: ["enum": ["lent", "home"]]),
                .attribute(
                    "printing", 2100, optional: true, elements: [.attribute("year", 300), .attribute("title", 700)]),
                .link("author", to: "Author", inverse: "books"), .link("tags", to: "Tag", inverse: "books", many: true),
            ])
        let entities: [Described] = [
            book, .entity("Comic", parent: book, [.attribute("isColoured", 800)]),
            .entity(
                "Author",
                [
                    .attribute("name", 700), .link("books", to: "Book", inverse: "author", many: true),
                    .link("notes", to: "Note", many: true),
                ]),
            .entity("Tag", [.attribute("name", 700), .link("books", to: "Book", inverse: "tags", many: true)]),
            .entity("Note", [.attribute("text", 700)]),
        ]
        return try NSKeyedArchiver.archivedData(
            withRootObject: Described(["NSEntities": Described.byName(entities)]), requiringSecureCoding: false)
    }

    /// Every table and row is in the `-wal` file alone.
    static func write(to url: URL, then changes: [SQL] = []) throws {
        let original = TemporaryFolder()
        try Data().write(to: original.store)
        let connection = try Connection(path: original.store.path)
        let archive = [UInt8](try archive())
        // One deflate block that is not compressed.
        let length = [archive.count, archive.count >> 8].map(UInt8.init(truncatingIfNeeded:))
        let quotes = try NSKeyedArchiver.archivedData(
            withRootObject: Data(#"["a","é"]"#.utf8), requiringSecureCoding: false)
        let list = try NSKeyedArchiver.archivedData(withRootObject: ["b"], requiringSecureCoding: false)
        let keys: SQL = "Z_PK INTEGER PRIMARY KEY, Z_ENT INTEGER, Z_OPT INTEGER"
        let statements: [SQL] = [
            "PRAGMA journal_mode = WAL",
            "CREATE TABLE ZAUTHOR (\(keys), ZNAME VARCHAR)",
            "CREATE TABLE ZTAG (\(keys), ZNAME VARCHAR)",
            "CREATE TABLE ZNOTE (\(keys), Z1NOTES INTEGER, ZTEXT VARCHAR)",
            """
            CREATE TABLE ZBOOK (\(keys), ZTITLE1 VARCHAR, ZADDED TIMESTAMP, ZPRICE DECIMAL, ZCODE BLOB, ZFORMAT VARCHAR,
            ZLENT VARCHAR, ZHOME VARCHAR, ZYEAR INTEGER, ZTITLE VARCHAR, ZQUOTES BLOB, ZCOVER BLOB, ZAUTHOR INTEGER,
            Z_FOK_AUTHOR INTEGER, ZISCOLOURED INTEGER)
            """,
            "CREATE TABLE Z_2TAGS (Z_2BOOKS INTEGER, Z_5TAGS INTEGER)",
            "CREATE TABLE Z_PRIMARYKEY (Z_ENT INTEGER PRIMARY KEY, Z_NAME VARCHAR, Z_SUPER INTEGER, Z_MAX INTEGER)",
            "CREATE TABLE Z_MODELCACHE (Z_CONTENT BLOB)",
            "INSERT INTO Z_MODELCACHE VALUES (\(.blob([1] + length + length.map(~) + archive)))",
            "INSERT INTO Z_PRIMARYKEY VALUES (1, 'Author', 0, 1), (2, 'Book', 0, 7), (3, 'Comic', 2, 0), (4, 'Note', 0, 2), (5, 'Tag', 0, 2)",
            "INSERT INTO ZAUTHOR VALUES (1, 1, 1, 'Hergé')",
            "INSERT INTO ZTAG VALUES (1, 5, 1, 'old'), (2, 5, 1, 'fun')",
            "INSERT INTO ZNOTE VALUES (1, 4, 1, 1, 'first'), (2, 4, 1, NULL, 'loose')",
            """
            INSERT INTO ZBOOK VALUES (3, 2, 1, 'Letters', 700000000, 19.99, x'0102030405060708090a0b0c0d0e0f10', 'audio',
            'lent', NULL, 1950, 'First', \(.blob(Array(quotes))), \(.blob([2] + coverName.utf8 + [0])), 1, 3072, NULL),
            (7, 3, 1, 'Tintin', 1.5, NULL, NULL, 'paper', NULL, 'home', NULL, NULL, \(.blob(Array(list))), x'01ff', 1, 2048, 1)
            """,
            "INSERT INTO Z_2TAGS VALUES (3, 1), (7, 1), (7, 2)",
        ]
        for statement in statements + changes { try connection.execute(statement) }
        for suffix in ["", "-wal"] {
            try Data(contentsOf: URL(filePath: original.store.path + suffix)).write(
                to: URL(filePath: url.path + suffix))
        }
        withExtendedLifetime((connection, original)) {}
        let name = url.deletingPathExtension().lastPathComponent
        let external = url.deletingLastPathComponent().appending(path: ".\(name)_SUPPORT/_EXTERNAL_DATA")
        try FileManager.default.createDirectory(at: external, withIntermediateDirectories: true)
        try cover.write(to: external.appending(path: coverName))
    }
}
