import SwiftData
import Testing

private typealias Book = Library.Book

@Suite struct AggregateTests {
    private let books = [
        Book("é", pages: 10, author: Library.Author("Ann")), Book("e\u{301}", pages: 20), Book("Z", pages: 60),
    ]
    private let context: ModelContext

    init() throws {
        (books[0].edition, books[0].rating, books[1].rating, books[2].genre) = (3, 1.5, 3, .crime)
        context = try Library.context(books)
    }

    @Test func ofStoredModels() throws {
        #expect(try context.sum(of: \Book.pages, where: #Predicate { $0.genre == .poetry }) == 30)
        #expect(try context.sum(of: \Book.rating) == 4.5 && context.sum(of: \Book.edition) == 3)
        #expect(try context.average(of: \Book.pages) == 30 && context.average(of: \Book.edition) == 3)
        #expect(try context.minimum(of: \Book.title) == "Z" && context.maximum(of: \Book.pages) == 60)
        #expect(try context.maximum(of: \Book.genre) == .poetry && context.sum(of: \Book.size.width) == 30)
        #expect(try context.counts(by: \Book.title) == ["é": 2, "Z": 1])
        #expect(try context.counts(by: \Book.author?.name) == ["Ann": 1, nil: 2])
    }

    @Test func ofNoModels() throws {
        let none = #Predicate<Book> { $0.pages < 0 }
        #expect(try context.sum(of: \.pages, where: none) == 0 && context.average(of: \.rating, where: none) == nil)
        #expect(
            try context.minimum(of: \.edition, where: none) == nil && context.counts(by: \.genre, where: none).isEmpty)
    }

    @Test func withUnsavedChanges() throws {
        books[0].pages = 1
        books[0].author?.name = "Anna"
        context.delete(books[2])
        context.insert(Book("new", pages: 9))
        #expect(try context.sum(of: \Book.pages) == 30 && context.average(of: \Book.pages) == 10)
        #expect(try context.minimum(of: \Book.pages) == 1 && context.maximum(of: \Book.pages) == 20)
        #expect(try context.counts(by: \Book.author?.name) == ["Anna": 1, nil: 2])
    }

    @Test func notANumberAndOverflow() throws {
        (books[2].rating, books[2].pages) = (.nan, .max)
        for _ in ["unsaved", "saved"] {
            #expect(try context.sum(of: \Book.rating).isNaN && context.maximum(of: \Book.rating) == 3)
            #expect(throws: SwiftDataError.storageFailure) { try context.sum(of: \Book.pages) }
            try context.save()
        }
    }

    @Test func noModelIsLoaded() throws {
        let fresh = ModelContext(context.container)
        var loaded: [Book?] = []
        func note(_ pages: Int) -> Bool {
            loaded += books.map { fresh.registeredModel(for: $0.persistentModelID) }
            return true
        }
        #expect(try fresh.sum(of: \Book.pages, where: #Predicate { note($0.pages) }) == 90)
        #expect(loaded.count == 9 && loaded.allSatisfy { $0 == nil })
    }
}
