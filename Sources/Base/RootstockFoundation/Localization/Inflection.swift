/// Makes an English noun agree with its number in `^[3 book](inflect: true)`.
enum Inflection {
    private static let irregular = [
        "child": "children", "foot": "feet", "man": "men", "mouse": "mice", "person": "people", "tooth": "teeth",
        "woman": "women", "leaf": "leaves", "life": "lives", "knife": "knives", "shelf": "shelves", "loaf": "loaves",
        "half": "halves", "hero": "heroes", "potato": "potatoes", "tomato": "tomatoes", "quiz": "quizzes",
        "fish": "fish", "sheep": "sheep", "series": "series", "species": "species", "movie": "movies",
        "calorie": "calories", "cookie": "cookies",
    ]

    /// In another language the words stay as they are written, since English rules would garble them.
    static func apply(to template: String, in language: String, argument: (Unicode.Scalar) -> Phrase.Argument?)
        -> String
    {
        guard template.utf8.contains(UInt8(ascii: "^")) else { return template }
        return template.replacing(/\^\[([^\]]*)\]\(\s*inflect:[^)]*\)/) { match in
            let phrase = match.1
            let count =
                phrase.unicodeScalars.compactMap { argument($0)?.number }.first
                ?? phrase.firstMatch(of: /[0-9]+/).flatMap { Double($0.output) }
            // The noun may itself be an argument.
            var text = String(phrase)
            if let last = text.unicodeScalars.last.flatMap(argument), last.number == nil {
                text.unicodeScalars.removeLast()
                text += last.text
            }
            guard language.prefix(while: \.isLetter) == "en", let count, let noun = text.matches(of: /[A-Za-z]+/).last
            else { return text }
            text.replaceSubrange(noun.range, with: agreeing(String(noun.output), isPlural: count != 1))
            return text
        }
    }

    private static func agreeing(_ word: String, isPlural: Bool) -> String {
        let one = singular(word.lowercased())
        let form = isPlural ? plural(one) : one
        if word.count > 1, word == word.uppercased() { return form.uppercased() }
        return String(word.prefix(1) + form.dropFirst())
    }

    private static func singular(_ word: String) -> String {
        if let known = irregular.first(where: { $0.value == word }) { return known.key }
        if word.hasSuffix("ies") { return word.dropLast(3) + "y" }
        if ["sses", "xes", "ches", "shes"].contains(where: word.hasSuffix) { return String(word.dropLast(2)) }
        let isSingular = !word.hasSuffix("s") || word.count < 3 || ["ss", "us", "is"].contains(where: word.hasSuffix)
        return isSingular ? word : String(word.dropLast())
    }

    private static func plural(_ word: String) -> String {
        if let known = irregular[word] { return known }
        if ["s", "x", "z", "ch", "sh"].contains(where: word.hasSuffix) { return word + "es" }
        if word.hasSuffix("y"), let before = word.dropLast().last, !"aeiou".contains(before) {
            return word.dropLast() + "ies"
        }
        return word + "s"
    }
}
