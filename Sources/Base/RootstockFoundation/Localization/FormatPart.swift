/// A piece of a `printf` format, in the dialect of string catalogs.
package enum FormatPart: Equatable {
    /// Text to show as it is.
    case text(String)
    /// An argument, counted from zero, and what follows the percent sign and the position, such as `.1f`.
    case argument(Int, conversion: String)
    /// `%#@name@`, which stands for one of the forms of a plural.
    case plural(Int, name: String)

    private static let modifiers = Set("0123456789.+-#'lhqztjL".unicodeScalars)

    /// Splits a format. Specifiers that give no position take the arguments in turn, starting at `first`.
    package static func all(in format: String, first: Int = 0) -> [FormatPart] {
        var (parts, rest, next) = ([FormatPart](), format.unicodeScalars[...], first)
        func take(while isTaken: (Unicode.Scalar) -> Bool) -> String {
            let taken = rest.prefix(while: isTaken)
            rest = rest[taken.endIndex...]
            return String(taken)
        }
        while !rest.isEmpty {
            let text = take { $0 != "%" }
            if !text.isEmpty { parts.append(.text(text)) }
            guard rest.popFirst() != nil else { break }
            var index = next
            var flags = take(while: modifiers.contains)
            if rest.first == "$", let position = Int32(flags) {
                rest.removeFirst()
                index = Int(position) - 1
                flags = take(while: modifiers.contains)
            }
            guard let letter = rest.first, letter == "@" || (letter.isASCII && letter.properties.isAlphabetic) else {
                if flags.isEmpty, rest.first == "%" { rest.removeFirst() }
                parts.append(.text("%" + flags))
                continue
            }
            rest.removeFirst()
            next += 1
            if flags == "#", letter == "@" {
                parts.append(.plural(index, name: take { $0 != "@" }))
                _ = rest.popFirst()
            } else {
                parts.append(.argument(index, conversion: flags + String(letter)))
            }
        }
        return parts
    }

    /// The position of the argument, if it is a number.
    package var numberIndex: Int? {
        guard case .argument(let index, let conversion) = self else { return nil }
        return conversion.last.map("diufFgGeE".contains) == true ? index : nil
    }
}
