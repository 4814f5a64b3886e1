import SwiftData

/// The programs that open a library's store.
enum Build: CaseIterable {
    case current, older, tool

    var schema: Schema {
        switch self {
        case .current: library
        case .older: Schema([Older.Author.self, Older.Book.self, Older.Shelf.self, Older.Table.self])
        case .tool: Schema([Tool.Book.self])
        }
    }
}

/// Before chapters, covers, friends, sponsors, two inverses and two renames.
enum Older {
    @Model
    final class Author {
        @Attribute(.unique) var handle: String
        var label: String
        var note: String?
        @Relationship(deleteRule: .cascade, inverse: \Book.author) var books: [Book] = []

        init(_ handle: String, label: String) {
            self.handle = handle
            self.label = label
        }
    }

    @Model
    final class Book {
        var label: String
        var note: String?
        var author: Author?

        init(_ label: String) { self.label = label }
    }

    @Model
    final class Shelf {
        var label: String
        var note: String?
        var books: [Book] = []

        init(_ label: String) { self.label = label }
    }

    @Model
    final class Table {
        var label: String
        var remark: String?

        init(_ label: String) { self.label = label }

        var note: String? {
            get { remark }
            set { remark = newValue }
        }
    }
}

/// A nightly job.
enum Tool {
    @Model
    final class Book {
        var label: String
        var note: String?

        init(_ label: String) { self.label = label }
    }
}

extension Older.Author: Labelled {}
extension Older.Book: Labelled {}
extension Older.Shelf: Labelled {}
extension Older.Table: Labelled {}
extension Tool.Book: Labelled {}
