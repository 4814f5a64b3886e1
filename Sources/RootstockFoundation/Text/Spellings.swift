/// The byte sequences that Swift takes for one string, such as "é" as one scalar and as two.
///
/// An index is ordered by bytes, so it can find a string only by looking up each of its spellings.
package struct Spellings {
    /// Every spelling of the string, or if it has too many, of its start.
    package private(set) var texts = [""]
    /// Whether ``texts`` spell the whole string.
    package private(set) var areComplete = true

    private static let limit = 32

    package init(of text: String) {
        // Only these three ASCII characters have a second spelling.
        if text.utf8.allSatisfy({ $0 < 0x80 && $0 != 0x4B && $0 != 0x3B && $0 != 0x60 }) {
            texts = [text]
            return
        }
        for character in text {
            guard let endings = Self.spellings(of: character), texts.count * endings.count <= Self.limit else {
                areComplete = false
                return
            }
            texts = texts.flatMap { start in endings.map { start + $0 } }
        }
    }

    private static func spellings(of character: Character) -> [String]? {
        switch character {
        case "K": return ["K", "\u{212A}"]
        case ";": return [";", "\u{37E}"]
        case "`": return ["`", "\u{1FEF}"]
        case _ where character.isASCII: return [String(character)]
        default: break
        }
        let parts = decomposition(of: String(character))
        // Marks of different classes can be written in any order, and Foundation may not know recent letters.
        let classes = Set(parts.map(\.properties.canonicalCombiningClass)).subtracting([.notReordered])
        let areKnown = parts.allSatisfy { ($0.properties.age?.major ?? .max) <= 8 || $0.properties.isEmoji }
        return classes.count <= 1 && areKnown && parts.count <= 12 ? spellings(of: parts[...]) : nil
    }

    private static func spellings(of parts: ArraySlice<Unicode.Scalar>) -> [String] {
        guard let first = parts.first else { return [""] }
        return (1...min(4, parts.count)).flatMap { length in
            let starts = (length == 1 ? [first] : []) + composites(of: Array(parts.prefix(length)))
            let endings = starts.isEmpty ? [] : spellings(of: parts.dropFirst(length))
            return starts.flatMap { start in endings.map { String(start) + $0 } }
        }
    }

    private static func composites(of parts: [Unicode.Scalar]) -> [Unicode.Scalar] {
        guard parts.count > 1, (0x1100...0x1112).contains(parts[0].value) else { return compositions[parts] ?? [] }
        let syllable = String(String.UnicodeScalarView(parts)).precomposedStringWithCanonicalMapping.unicodeScalars
        return syllable.count == 1 ? Array(syllable) : []
    }

    /// The scalars that decompose into each sequence, except Hangul syllables, which are many and regular.
    private static let compositions: [[Unicode.Scalar]: [Unicode.Scalar]] = {
        let decomposable = CharacterSet.decomposables
        let blocks = [0xC0...0x30FF, 0xF900...0xFB4F, 0x11000...0x115FF, 0x1D100...0x1D1FF, 0x2F800...0x2FA1F]
        let scalars = blocks.joined().compactMap(Unicode.Scalar.init).filter(decomposable.contains)
        return Dictionary(grouping: scalars.filter { decomposition(of: String($0)) != [$0] }) {
            decomposition(of: String($0))
        }
    }()

    private static func decomposition(of text: String) -> [Unicode.Scalar] {
        Array(text.decomposedStringWithCanonicalMapping.unicodeScalars)
    }
}
