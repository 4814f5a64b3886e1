import SwiftData

/// Apart, since a macro's argument cannot name its own property.
private var friendsPath: AnyKeyPath { \Author.friends }

@Model
final class Author {
    @Attribute(.unique) var handle: String
    var label: String
    var note: String?
    @Relationship(deleteRule: .cascade, inverse: \Book.author) var books: [Book] = []
    @Relationship(inverse: \Desk.owner) var desk: Desk?
    @Relationship(inverse: friendsPath) var friends: [Author] = []

    init(_ handle: String, label: String = "", note: String? = nil) {
        self.handle = handle
        self.label = label
        self.note = note
    }
}

@Model
final class Book {
    var label: String
    var note: String?
    @Attribute(.externalStorage) var cover: Data?
    var author: Author?
    @Relationship(inverse: \Shelf.books) var shelves: [Shelf] = []
    @Relationship(deleteRule: .cascade, inverse: \Chapter.book) var chapters: [Chapter] = []

    init(_ label: String, note: String? = nil) {
        self.label = label
        self.note = note
    }
}

@Model
final class Chapter {
    var label: String
    var note: String?
    var book: Book

    init(_ label: String, in book: Book) {
        self.label = label
        self.book = book
    }
}

@Model
final class Shelf {
    var label: String
    var note: String?
    var books: [Book] = []
    /// Without an inverse.
    var sponsors: [Author] = []

    init(_ label: String) { self.label = label }
}

@Model(originalName: "Table")
final class Desk {
    var label: String
    @Attribute(originalName: "remark") var note: String?
    var owner: Author?

    init(_ label: String) { self.label = label }
}

protocol Labelled: PersistentModel {
    var label: String { get }
    var note: String? { get set }
}

extension Author: Labelled {}
extension Book: Labelled {}
extension Chapter: Labelled {}
extension Shelf: Labelled {}
extension Desk: Labelled {}

var library: Schema { Schema([Author.self, Book.self, Chapter.self, Shelf.self, Desk.self]) }

extension ModelContext {
    func all<Model: PersistentModel>(_ type: Model.Type = Model.self) throws -> [Model] {
        try fetch(FetchDescriptor<Model>())
    }

    func one<Model: Labelled>(_ type: Model.Type, _ label: String) throws -> Model {
        guard let model = try all(type).first(where: { $0.label == label }) else { throw Missing(label: label) }
        return model
    }

    func allLabelled() throws -> [any Labelled] {
        try all(Author.self) + all(Book.self) + all(Chapter.self) + all(Shelf.self) + all(Desk.self)
    }

    /// One line for each model of the library, with its values and links, in an order that no device's keys affect.
    func libraryContents() throws -> [String] {
        try allLabelled().map { model in
            let details: [Any?] =
                switch model {
                case let author as Author:
                    [author.handle, author.books.map(\.label), author.desk?.label, author.friends.map(\.label)]
                case let book as Book:
                    [book.coverName, book.author?.label, book.shelves.map(\.label), book.chapters.map(\.label)]
                case let chapter as Chapter: [chapter.book.label]
                case let shelf as Shelf: [shelf.books.map(\.label), shelf.sponsors.map(\.label)]
                default: [(model as? Desk)?.owner?.label]
                }
            return "\(type(of: model)) "
                + ([model.label, model.note] + details).map { "\($0 ?? "-")" }.joined(separator: " ")
        }.sorted()
    }
}

struct Missing: Error { let label: String }

extension Book {
    var coverName: String? { cover.map(\.pictureName) }
}

extension Data {
    /// Too large for a field, and for a row.
    static func picture(_ name: String, size: Int = 140_000) -> Data { Data(name.utf8) + Data(count: size) }

    var pictureName: String { String(decoding: prefix { $0 != 0 }, as: UTF8.self) }
}
