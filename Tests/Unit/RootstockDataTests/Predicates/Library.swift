import SwiftData
import Testing

/// The models that predicates are tested on.
enum Library {
    enum Genre: String, Codable, CaseIterable, Comparable {
        case poetry, crime, essay

        static func < (left: Self, right: Self) -> Bool { left.rawValue.count < right.rawValue.count }
    }

    struct Size: Codable, Hashable {
        var width = 10
        var unit: String?
    }

    @Model class Book {
        #Index<Book>([\.pages], [\.printed], [\.shelf])
        @Attribute(.unique) var code = UUID()
        var title = ""
        var shelf = ""
        var subtitle: String?
        var pages = 0
        var edition: Int?
        var rating = 0.0
        var printed = Date(timeIntervalSinceReferenceDate: 0)
        var isLent = false
        var genre = Genre.poetry
        var size = Size()
        var words: [String] = []
        @Attribute(.externalStorage) var cover: Data?
        var author: Author?
        @Relationship(inverse: \Topic.books) var topics: [Topic]? = []

        var isLong: Bool { pages > 3 }

        init(_ title: String, pages: Int = 0, author: Author? = nil) {
            self.title = title
            self.pages = pages
            self.author = author
        }
    }

    @Model final class Author {
        var name = ""
        var age: Int?
        var books: [Book] = []

        init(_ name: String, age: Int? = nil) {
            self.name = name
            self.age = age
        }
    }

    @Model final class Topic {
        var name = ""
        var books: [Book] = []

        init(_ name: String) { self.name = name }
    }

    /// A saved context that holds these models.
    static func context(_ models: [any PersistentModel] = [], of types: [any PersistentModel.Type] = [Book.self]) throws
        -> ModelContext
    {
        let container = try ModelContainer(
            for: Schema(types), configurations: ModelConfiguration(isStoredInMemoryOnly: true))
        let context = ModelContext(container)
        context.autosaveEnabled = false
        for model in models { context.insert(model) }
        try context.save()
        return context
    }
}

extension ModelContext {
    /// The models that match, after checking that SQL alone found them and that Swift agrees.
    func fetchInSQL<Model: PersistentModel>(
        _ predicate: Predicate<Model>, at location: SourceLocation = #_sourceLocation
    ) throws -> [Model] {
        let descriptor = FetchDescriptor(predicate: predicate)
        let found = try fetch(descriptor)
        #expect(try !explain(descriptor).filtersInMemory, "\(predicate)", sourceLocation: location)
        #expect(try found == fetch(FetchDescriptor<Model>()).filter(predicate.evaluate), sourceLocation: location)
        return found
    }

    func titles(_ predicate: Predicate<Library.Book>, at location: SourceLocation = #_sourceLocation) throws -> [String]
    {
        try fetchInSQL(predicate, at: location).map(\.title)
    }
}
