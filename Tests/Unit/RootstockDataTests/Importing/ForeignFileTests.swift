import RootstockStoreTools
import SwiftData
import Testing

/// Tables that other programs write.
struct ForeignFileTests {
    enum Binding: String, Codable { case soft, hard }
    struct Size: Codable, Equatable { var width, height: Int }

    @Model final class Book {
        var title: String
        var copies = 1
        @Attribute(.unique) var token = UUID()
        var code: String?
        var price: Double?
        var weight: Float?
        var binding = Binding.soft
        var keywords = [String]()
        var editions = [Int]()
        var size: Size?
        var author: Author?
        var genres = [Genre]()
        init(_ title: String) { self.title = title }
    }

    @Model final class Author {
        @Attribute(.unique) var name: String
        var books = [Book]()
        init(_ name: String) { self.name = name }
    }

    @Model final class Genre {
        @Attribute(.unique) var name: String
        init(_ name: String) { self.name = name }
    }

    private let folder = TemporaryFolder()
    private let context: ModelContext

    init() throws {
        context = try folder.open(Book.self)
        for name in ["Hergé", "1984"] { try context.add(Author(name)) }
        for name in ["comic", "travel"] { try context.add(Genre(name)) }
    }

    @discardableResult
    private func read(_ text: String, mapping: KeyValuePairs<String, String> = [:]) throws -> [String] {
        var options = TableImport.Options()
        options.mappings = mapping.map { ($0, $1) }
        guard text.hasPrefix("[") else { return try folder.importCSV(text.utf8, as: "Book") { $0 = options }.notes }
        let file = folder.url.appending(path: "books.json")
        try Data(text.utf8).write(to: file)
        let store = try BareStore(writing: folder.store.path)
        return try TableImport(json: FileHandle(forReadingFrom: file), as: "Book", into: store, options: options).run()
            .notes
    }

    private func books() throws -> [Book] { try context.all(Book.self) }

    @Test func defaultsFillMissingColumnsAndEmptyCells() throws {
        let notes = try read("title,copies\na,\nb,4")
        #expect(try books().map(\.copies) == [1, 4] && Set(books().map(\.token)).count == 2)
        #expect(
            try books().allSatisfy { $0.binding == .soft && $0.keywords.isEmpty } && notes.joined().contains("binding"))
    }

    @Test func columnsAreMappedOrLeftOut() throws {
        try read(
            "Book Name,Title,Written by\na,Dr,1984",
            mapping: ["Book Name": "title", "Title": "", "Written by": "author.name"])
        #expect(try books().map { [$0.title, $0.author?.name] } == [["a", "1984"]])
    }

    @Test(arguments: [
        "title,author,genres,keywords,editions,code\nTintin,Hergé,\"travel, comic\",\"dog,sea\",\"1,2\",\"=\"\"0123\"\"\"",
        "title,author.name,genres,keywords,editions,code\nTintin,Herge\u{301},travel|comic,dog; sea,1;2,=\"0123\"",
        "title\tAuthor Name\tgenres\tkeywords\teditions\tcode\nTintin\tHergé\t[\"travel\",\"comic\"]\t['dog', 'sea']\t{1,2}\t0123",
        #"[{"title":"Tintin","author":"Hergé","genres":["travel","comic"],"keywords":["dog","sea"],"editions":[1,2],"code":"0123"}]"#,
        #"[{"Title":"Tintin","author":{"name":"Hergé"},"genres":[{"name":"travel"},{"name":"comic"}],"keywords":["dog","sea"],"editions":[1,2],"code":"0123","price":null}]"#,
    ])
    func linksListsAndTextAreReadInEverySpelling(text: String) throws {
        try read(text)
        let book = try context.only(Book.self)
        #expect(book.author?.books.map(\.title) == ["Tintin"] && book.genres.map(\.name) == ["travel", "comic"])
        #expect(book.keywords == ["dog", "sea"] && book.editions == [1, 2] && book.code == "0123")
        #expect(try folder.findings() == [])
    }

    @Test(arguments: [
        "Total,7,4.00", "TOTAL:,7,", "Summe,7,4", ",7,4", "Grand total (2 books),7,4", "Total,=SUM(B2:B3),",
    ])
    func aTotalsRowIsNamedAndNotStored(last: String) throws {
        let notes = try read("title,copies,price\na,3,1.50\nb,4,2.50\n" + last)
        #expect(
            try books().map(\.title) == ["a", "b"] && notes.contains { $0.hasPrefix("Line 4") && $0.contains("totals") }
        )
    }

    @Test func remarksBelowTheTableAreNamedAndNotStored() throws {
        let notes = try read("```csv\ntitle,copies\na,3\nb,4\nTotal,7\n\nSource: the cellar\nCounted in May,\n```")
        #expect(try books().map(\.title) == ["a", "b"] && notes.count { $0.contains("a remark") } == 2)
        try read("title,copies\nc,3\n\nd\ne,1\nf")
        #expect(try books().count == 6)
    }

    @Test(arguments: ["Total Recall,7,3", "c,7,4", "Total,1,9"]) func aRowThatOnlyLooksLikeOneIsStored(last: String)
        throws
    {
        try read("title,copies,price\na,3,1.50\nb,4,2.50\n" + last)
        #expect(try books().count == 3)
    }

    @Test(arguments: [
        ("title,binding\na,spiral", "binding is \"spiral\""), ("title,editions\na,\"1,x\"", "editions is"),
        ("title,size\na,\"{\"\"width\"\":1}\"", "height"), ("title,author\na,Nobody", "name of no Author"),
        (#"[{"title":"a","size":{"width":"wide","height":1}}]"#, "size"), (#"[{"title":"a"},{"copies":1}]"#, "title"),
        (#"[{"title":"a"},3]"#, "{"), ("copies\n1", "--map"), ("title,weight\na,1e60", "fits Float"),
    ])
    func whatTheAppCouldNotReadIsNamedAndNotStored(text: String, cause: String) throws {
        let problem = #expect(throws: FileProblem.self) { try read(text) }
        #expect(problem?.description.contains(cause) == true, "\(problem as Any)")
        #expect(try books().isEmpty)
    }
}
