import SwiftData
import Testing

private typealias Book = Library.Book
private typealias Author = Library.Author

@Suite struct FilteringTests {
    @Model final class User {
        var name: String
        var city: String

        init(_ name: String, _ city: String) {
            self.name = name
            self.city = city
        }
    }

    @Model class Group {
        var order = 0
        var select: Group?

        init(order: Int) { self.order = order }
    }

    @Model final class Table: Group {
        var from = "here"

        override init(order: Int) { super.init(order: order) }
    }

    @Test func crew() throws {
        let users = [
            User("Ed Sheeran", "London"), User("Rosa Diaz", "New York"), User("Roy Kent", "London"),
            User("Johnny English", "London"),
        ]
        let context = try Library.context(users, of: [User.self])
        func names(_ predicate: Predicate<User>) throws -> [String] { try context.fetchInSQL(predicate).map(\.name) }
        let nested = #Predicate<User> { user in
            if user.name.localizedStandardContains("R") {
                if user.city == "London" {
                    return true
                } else {
                    return false
                }
            } else {
                return false
            }
        }
        #expect(try names(#Predicate { $0.name.contains("R") }) == ["Rosa Diaz", "Roy Kent"])
        #expect(
            try names(#Predicate { $0.name.localizedStandardContains("R") }) == ["Ed Sheeran", "Rosa Diaz", "Roy Kent"])
        #expect(
            try names(#Predicate { $0.name.localizedStandardContains("R") && $0.city == "London" })
                == ["Ed Sheeran", "Roy Kent"])
        #expect(try names(nested) == ["Ed Sheeran", "Roy Kent"])
    }

    enum Colour: String, Codable {
        case grey, gray, red

        static func == (left: Self, right: Self) -> Bool { left.rawValue.first == right.rawValue.first }
    }

    @Model final class Paint {
        var colour: Colour
        init(_ colour: Colour) { self.colour = colour }
    }

    @Test func anEnumerationsOwnEqualityCounts() throws {
        let context = try memoryContext(Paint.self)
        for colour: Colour in [.grey, .gray, .red] { try context.add(Paint(colour)) }
        #expect(try context.fetchCount(FetchDescriptor(predicate: #Predicate<Paint> { $0.colour == .grey })) == 2)
    }

    @Test func whatApplesStoreGetsWrong() throws {
        let (beta, gamma) = (Book("beta", author: Author("Ann")), Book("gamma"))
        (beta.words, beta.genre, beta.size.width, gamma.cover) = (["red"], .crime, 20, Data([1]))
        let context = try Library.context([beta, gamma, Author("Bob")])
        #expect(try context.titles(#Predicate { $0.title.count == 4 }) == ["beta"])
        #expect(try context.titles(#Predicate { $0.words.contains("red") }) == ["beta"])
        #expect(try context.titles(#Predicate { $0.genre == .crime }) == ["beta"])
        #expect(try context.titles(#Predicate { $0.size.width > 10 }) == ["beta"])
        #expect(try context.titles(#Predicate { $0.cover == nil }) == ["beta"])
        #expect(try context.titles(#Predicate { $0.cover?.count == 1 }) == ["gamma"])
        #expect(try context.fetchInSQL(#Predicate<Author> { $0.books.isEmpty == false }).map(\.name) == ["Ann"])
        #expect(try context.fetchInSQL(#Predicate<Author> { !$0.books.isEmpty }).map(\.name) == ["Ann"])
    }

    @Test(arguments: [
        "'; DROP TABLE Book; --", "100%_", "a\0b", "👩‍👩‍👧", "Jose\u{301}", "\u{212A}elvin", "<script>", "NaN",
    ])
    func hostileText(_ text: String) throws {
        let books = ["100 x", "a", "👩", "Jose", text].map { Book($0) }
        for book in books { book.shelf = book.title }
        let context = try Library.context(books)
        let wanted = text.precomposedStringWithCanonicalMapping
        let list = [wanted, "other"]
        let predicates: [Predicate<Book>] = [
            #Predicate { $0.title == wanted }, #Predicate { $0.shelf == wanted },
            #Predicate { list.contains($0.shelf) },
            #Predicate { list.contains($0.title) }, #Predicate { $0.shelf.starts(with: wanted) },
            #Predicate { $0.title.contains(text) }, #Predicate { $0.title.localizedStandardContains(text) },
        ]
        for predicate in predicates { #expect(try context.titles(predicate).last == text, "\(predicate)") }
        #expect(try context.titles(predicates[0]) == [text])
    }

    @Test func subclassesAndKeywordNames() throws {
        let (group, table) = (Group(order: 2), Table(order: 1))
        group.select = table
        let context = try Library.context([group, table], of: [Group.self, Table.self])
        #expect(try context.fetchInSQL(#Predicate<Group> { $0 is Table }) == [table])
        #expect(try context.fetchInSQL(#Predicate<Group> { !($0.select is Table) }) == [table])
        #expect(try context.fetchInSQL(#Predicate<Group> { ($0.select as? Table)?.from == "here" }) == [group])
        #expect(try context.fetchInSQL(#Predicate<Table> { $0.order > 0 }) == [table])
        #expect(try context.fetch(FetchDescriptor<Group>(sortBy: [SortDescriptor(\.order)])) == [table, group])
    }

    @Test func modelsAndIdentifiers() throws {
        let (context, ann) = (try Library.context([Book("other")]), Author("Ann"))
        let book = Book("mine", author: ann)
        context.insert(book)
        let (early, earlyAuthor) = (book.persistentModelID, ann.id)
        #expect(try context.fetch(FetchDescriptor<Book>(predicate: #Predicate { $0.id == early })) == [book])
        try context.save()
        let saved = [book.id]
        #expect(try context.titles(#Predicate { $0.author == ann }) == ["mine"])
        #expect(try context.titles(#Predicate { $0.author !== ann }) == ["other"])
        #expect(try context.titles(#Predicate { saved.contains($0.persistentModelID) }) == ["mine"])
        #expect(try context.fetchInSQL(#Predicate<Author> { $0.books.contains(book) }) == [ann])
        let byEarlyIdentifiers = FetchDescriptor<Book>(
            predicate: #Predicate { [early].contains($0.id) && $0.author?.id == earlyAuthor && $0.pages >= 0 })
        #expect(try context.fetch(byEarlyIdentifiers) == [book])
        book.pages = 1
        #expect(try context.fetch(byEarlyIdentifiers) == [book])
    }

    @Test func listsOfAHundredThousand() throws {
        let book = Book("99999", pages: 99_999)
        let context = try Library.context([book, Book("none", pages: -1)])
        let (numbers, codes) = (Set(0..<100_000), (1..<100_000).map { _ in UUID() } + [book.code])
        let titles = Set(numbers.map(String.init))
        #expect(try context.titles(#Predicate { numbers.contains($0.pages) }) == ["99999"])
        #expect(try context.titles(#Predicate { titles.contains($0.title) }) == ["99999"])
        #expect(try context.titles(#Predicate { codes.contains($0.code) }) == ["99999"])
    }

    @Test func codeRunsOnlyWhereSwiftWouldRunIt() throws {
        func share(_ pages: Int) -> Int { 12 / pages }
        let context = try Library.context([Book("empty"), Book("long", pages: 4)])
        #expect(try context.titles(#Predicate { $0.title.count == 4 && share($0.pages) == 3 }) == ["long"])
        #expect(try context.titles(#Predicate { $0.pages == 0 || share($0.pages) == 0 }) == ["empty"])
        let guardedInMemory = #Predicate<Book> { $0.isLong && share($0.pages) == 3 }
        #expect(try context.fetch(FetchDescriptor(predicate: guardedInMemory)).map(\.title) == ["long"])
    }

    @Test func aFailingPredicateMakesTheFetchThrow() throws {
        let context = try Library.context([Book("empty")])
        for predicate: Predicate<Book> in [#Predicate { $0.edition! > 1 }, #Predicate { 1 / $0.pages == 1 }] {
            let inMemory = #expect(throws: (any Error).self) { try predicate.evaluate(Book("empty")) }
            let inSQL = #expect(throws: (any Error).self) { try context.fetch(FetchDescriptor(predicate: predicate)) }
            #expect("\(inSQL as Any)" == "\(inMemory as Any)")
        }
    }

    /// SQLite's parser has a small stack, and a careless translation takes exponential time.
    @Test(arguments: [false, true])
    func predicatesComposedOfMany(startsInMemory: Bool) throws {
        let context = try Library.context([Book("a", pages: 5), Book("b")])
        var predicate: Predicate<Book> = startsInMemory ? #Predicate { $0.isLong } : #Predicate { $0.pages > 3 }
        for step in 0..<60 {
            let (earlier, title) = (predicate, "\(step)")
            predicate =
                step % 2 == 0
                ? #Predicate { earlier.evaluate($0) || $0.title == title }
                : #Predicate { earlier.evaluate($0) && $0.title.uppercased() != title }
            #expect(try context.fetch(FetchDescriptor(predicate: predicate)).map(\.title) == ["a"])
        }
    }

    @Test func descriptorsCompareByStructure() {
        func descriptor(_ pages: Int) -> FetchDescriptor<Book> {
            FetchDescriptor(predicate: #Predicate { $0.pages > pages }, sortBy: [SortDescriptor(\.title)])
        }
        var limited = descriptor(1)
        limited.fetchLimit = 1
        #expect(descriptor(1) == descriptor(1))
        #expect(descriptor(1) != descriptor(2) && descriptor(1) != limited)
    }
}
