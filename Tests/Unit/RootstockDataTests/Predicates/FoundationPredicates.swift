import Foundation

/// Predicates from Foundation's own macro, which is what a file that imports nothing else gets.
enum FoundationPredicates {
    static func all(text: String, number: Int) -> [Predicate<Library.Book>] {
        let numbers = [number, 2]
        return [
            #Predicate { $0.title == text || $0.pages * 2 > number },
            #Predicate { $0.title.localizedStandardContains(text) },
            #Predicate { $0.author?.name.starts(with: text) ?? false },
            #Predicate { $0.edition != nil && numbers.contains($0.pages) },
            #Predicate { $0.isLent ? $0.words.contains(text) : (0..<9).contains($0.pages - number) },
            #Predicate { $0.topics?.contains { $0.name == text } == true },
            #Predicate { if let author = $0.author { author.books.count > number } else { false } },
        ]
    }
}
