import SwiftData

/// Makes random models, edits, predicates and sorts from a seed. Few distinct values, so that things often match.
struct RandomLibrary {
    typealias Book = Library.Book
    /// A predicate, and the same test as plain Swift.
    typealias Filter = (predicate: Predicate<Book>, holds: (Book) -> Bool)

    private var dice: Dice
    private(set) var books: [Book] = []
    private var authors: [Library.Author] = []
    private var topics: [Library.Topic] = []

    init(seed: UInt64) { dice = Dice(seed: seed) }

    mutating func pick<Element>(_ elements: [Element]) -> Element {
        elements[dice.roll(elements.count)]
    }

    private mutating func text() -> String {
        pick(["", "a", "A", "a2", "a10", "é", "e\u{301}", "e", "K", "\u{212A}", "Zoë", "%"])
    }
    private mutating func number() -> Int { pick([-3, 0, 1, 2, 4, 5]) }
    private mutating func real() -> Double { pick([-1, 0, 0.5, 2, .infinity, .nan]) }

    mutating func fill(_ context: ModelContext) {
        authors = (0..<5).map { _ in Library.Author(text(), age: pick([nil, 1, 4])) }
        topics = (0..<4).map { _ in Library.Topic(text()) }
        for model in authors + topics as [any PersistentModel] { context.insert(model) }
        for _ in 0..<25 { addBook(to: context) }
    }

    private mutating func addBook(to context: ModelContext) {
        let book = Book(text(), pages: number())
        context.insert(book)
        books.append(book)
        for field in 0..<12 { edit(book, field: field) }
    }

    private mutating func edit(_ book: Book, field: Int) {
        switch field {
        case 0: book.title = text()
        case 1: book.shelf = text()
        case 2: book.subtitle = pick([nil, text()])
        case 3: book.pages = number()
        case 4: book.edition = pick([nil, number()])
        case 5: book.rating = real()
        case 6: book.isLent = pick([true, false])
        case 7: book.genre = pick(Library.Genre.allCases)
        case 8: book.size = Library.Size(width: number(), unit: pick([nil, text()]))
        case 9: book.words = pick([[], [text()], [text(), text()]])
        case 10: book.author = pick(authors + [nil])
        default: book.topics = topics.filter { _ in pick([true, false]) }
        }
    }

    mutating func change(in context: ModelContext) {
        switch pick(Array(0..<11)) {
        case 0: addBook(to: context)
        case 1: context.delete(books.remove(at: pick(Array(books.indices))))
        case 2: pick(authors).name = text()
        case 3: pick(authors).age = pick([nil, number()])
        case 4: pick(topics).name = text()
        case 5:
            authors.append(Library.Author(text()))
            pick(books).author = authors.last
            context.delete(authors.removeFirst())
        case 6:
            topics.append(Library.Topic(text()))
            topics.last?.books = [pick(books)]
            context.delete(topics.removeFirst())
        case 7:
            let (author, book) = (pick(authors), pick(books))
            if book.author == author { author.books.removeAll { $0 == book } } else { author.books.append(book) }
        default: edit(pick(books), field: pick(Array(0..<12)))
        }
    }

    mutating func filter(depth: Int = 2) -> Filter {
        guard depth > 0, pick([true, true, false]) else { return pick(leaves()) }
        let ((p, f), (q, g), (r, h)) = (filter(depth: depth - 1), filter(depth: depth - 1), filter(depth: 0))
        return pick([
            (#Predicate { p.evaluate($0) && q.evaluate($0) }, { f($0) && g($0) }),
            (#Predicate { p.evaluate($0) || q.evaluate($0) }, { f($0) || g($0) }),
            (#Predicate { !p.evaluate($0) }, { !f($0) }),
            (#Predicate { p.evaluate($0) == q.evaluate($0) }, { f($0) == g($0) }),
            (#Predicate { p.evaluate($0) ? q.evaluate($0) : r.evaluate($0) }, { f($0) ? g($0) : h($0) }),
            (
                #Predicate { $0.author?.books.contains { p.evaluate($0) } ?? false },
                { $0.author?.books.contains(where: f) ?? false }
            ),
        ])
    }

    private mutating func leaves() -> [Filter] {
        let (s, n, x, texts) = (text(), number(), real(), [text(), text()])
        let (maybe, author, genre) = (pick([nil, n]), pick(authors + [nil]), pick(Library.Genre.allCases))
        var all: [Filter] = FoundationPredicates.all(text: s, number: n).map { p in
            (p, { (try? p.evaluate($0)) == true })
        }
        func add(_ predicate: Predicate<Book>, _ holds: @escaping (Book) -> Bool) { all.append((predicate, holds)) }
        add(#Predicate { $0.title == s }) { $0.title == s }
        add(#Predicate { $0.shelf != s }) { $0.shelf != s }
        add(#Predicate { $0.title < $0.shelf }) { $0.title < $0.shelf }
        add(#Predicate { s >= $0.title }) { s >= $0.title }
        add(#Predicate { $0.subtitle == $0.title }) { $0.subtitle == $0.title }
        add(#Predicate { $0.subtitle == $0.author?.name }) { $0.subtitle == $0.author?.name }
        add(#Predicate { ($0.subtitle ?? "a").contains(s) }) { ($0.subtitle ?? "a").contains(s) }
        add(#Predicate { $0.shelf.hasPrefix(s) }) { $0.shelf.hasPrefix(s) }
        add(#Predicate { $0.title.isEmpty }) { $0.title.isEmpty }
        add(#Predicate { texts.contains($0.shelf) }) { texts.contains($0.shelf) }
        add(#Predicate { [nil, n].contains($0.edition) }) { [nil, n].contains($0.edition) }
        add(#Predicate { $0.edition != maybe }) { $0.edition != maybe }
        add(#Predicate { $0.pages == maybe }) { $0.pages == maybe }
        add(#Predicate { ($0.edition ?? 1) * $0.pages <= n }) { ($0.edition ?? 1) * $0.pages <= n }
        add(#Predicate { $0.pages / 2 == $0.pages % 2 }) { $0.pages / 2 == $0.pages % 2 }
        add(#Predicate { $0.pages != 0 && n / $0.pages > 0 }) { $0.pages != 0 && n / $0.pages > 0 }
        // swift-format-ignore: NeverForceUnwrap
        add(#Predicate { $0.edition != nil && $0.edition! > n }) { $0.edition.map { $0 > n } ?? false }
        add(#Predicate { $0.rating > x }) { $0.rating > x }
        add(#Predicate { $0.rating <= x }) { $0.rating <= x }
        add(#Predicate { $0.rating == x }) { $0.rating == x }
        add(#Predicate { $0.rating != $0.rating }) { $0.rating.isNaN }
        add(#Predicate { $0.rating / x >= 1 }) { $0.rating / x >= 1 }
        add(#Predicate { (0...).contains($0.rating) }) { $0.rating >= 0 }
        add(#Predicate { $0.isLent }) { $0.isLent }
        add(#Predicate { $0.genre == genre }) { $0.genre == genre }
        add(#Predicate { $0.genre < genre }) { $0.genre < genre }
        add(#Predicate { $0.size.unit == s }) { $0.size.unit == s }
        add(#Predicate { book in book.words.contains { $0 == book.title } }) { $0.words.contains($0.title) }
        add(#Predicate { $0.author == author }) { $0.author == author }
        add(#Predicate { $0.author?.age == maybe }) { $0.author?.age == maybe }
        add(#Predicate { $0.author?.name.lowercased() != s }) { $0.author?.name.lowercased() != s }
        add(#Predicate { ($0.topics ?? []).allSatisfy { $0.name > s } }) {
            ($0.topics ?? []).allSatisfy { $0.name > s }
        }
        add(#Predicate { ($0.author?.books ?? []).isEmpty }) { $0.author == nil }
        add(#Predicate { $0.author?.books.filter(\.isLent).count == n }) {
            $0.author?.books.filter(\.isLent).count == n
        }
        add(#Predicate { $0.isLong }) { $0.isLong }
        return all
    }

    mutating func sort() -> [SortDescriptor<Book>] {
        (0..<pick([0, 1, 1, 2, 3])).map { _ in
            let order = pick([SortOrder.forward, .reverse])
            let all: [SortDescriptor<Book>] = [
                SortDescriptor(\.title, order: order), SortDescriptor(\.subtitle, comparator: .localized, order: order),
                SortDescriptor(\.shelf, comparator: .lexical, order: order), SortDescriptor(\.pages, order: order),
                SortDescriptor(\.edition, order: order), SortDescriptor(\.rating, order: order),
                SortDescriptor(\.isLent, order: order), SortDescriptor(\.author?.name, order: order),
                SortDescriptor(\.author?.age, order: order), SortDescriptor(\.author?.books.count, order: order),
                SortDescriptor(\.genre, order: order), SortDescriptor(\.size.width, order: order),
            ]
            return pick(all)
        }
    }
}
