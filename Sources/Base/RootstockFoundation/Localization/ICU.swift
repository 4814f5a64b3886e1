import CRootstockFoundation

/// What Foundation's ICU knows and Foundation does not offer on Linux. A locale is given by its name.
enum ICU {
    /// Which of `zero`, `one`, `two`, `few`, `many` and `other` a language uses for a number.
    static func pluralCategory(of number: Double, in language: String) -> String? {
        text { buffer, capacity, status in
            let rules = uplrules_open(language, &status)
            defer { uplrules_close(rules) }
            return uplrules_select(rules, number, buffer, capacity, &status)
        }
    }

    /// The localization that suits a person's languages best, followed by those that it falls back on.
    static func localizations(among available: [String], for preferred: [String]) -> [String] {
        let copies = (preferred + available).map { strdup($0) }
        defer { for copy in copies { free(copy) } }
        let names = copies.map { UnsafePointer($0) }
        var chosen = [UnsafePointer<CChar>?](repeating: nil, count: available.count + 1)
        var status: UErrorCode = 0
        let count = ualoc_localizationsToUse(
            names, Int32(preferred.count), Array(names.dropFirst(preferred.count)), Int32(available.count), &chosen,
            Int32(available.count), &status)
        return status > 0 ? [] : chosen.prefix(Int(count)).compactMap { $0.map { String(cString: $0) } }
    }

    /// Writes a number as a number skeleton says. Nil if ICU does not take the skeleton.
    static func format(_ number: Double, skeleton: String, locale: String) -> String? {
        text { buffer, capacity, status in
            let units = Array(skeleton.utf16)
            let formatter = unumf_openForSkeletonAndLocale(units, Int32(units.count), locale, &status)
            defer { unumf_close(formatter) }
            let result = unumf_openResult(&status)
            defer { unumf_closeResult(result) }
            unumf_formatDouble(formatter, number, result, &status)
            return unumf_resultToString(result, buffer, capacity, &status)
        }
    }

    /// Writes amounts of units as a list, such as "1 hour, 5 seconds".
    static func format(_ measures: [UAMeasure], width: Int, spellsOut: Bool, locale: String) -> String? {
        text { buffer, capacity, status in
            let numbers = spellsOut ? unum_open(Int32(UNUM_SPELLOUT), nil, 0, locale, nil, &status) : nil
            let formatter = uameasfmt_open(locale, Int32(width), numbers, &status)
            defer { uameasfmt_close(formatter) }
            return uameasfmt_formatMultiple(formatter, measures, Int32(measures.count), buffer, capacity, &status)
        }
    }

    /// The letters and sequences that a locale sorts in a way of its own. Nil if it ignores punctuation.
    static func tailoredText(in locale: String) -> (letters: [ClosedRange<UInt32>], sequences: [String])? {
        var status: UErrorCode = 0
        let collator = ucol_open(locale, &status)
        defer { ucol_close(collator) }
        guard ucol_getAttribute(collator, Int32(UCOL_ALTERNATE_HANDLING), &status) != UCOL_SHIFTED,
            let set = ucol_getTailoredSet(collator, &status)
        else { return nil }
        defer { uset_close(set) }
        var (letters, sequences) = ([ClosedRange<UInt32>](), [String]())
        var buffer = [UChar](repeating: 0, count: 64)
        for index in 0..<uset_getItemCount(set) {
            var (start, end): (Int32, Int32) = (0, 0)
            let length = uset_getItem(set, index, &start, &end, &buffer, Int32(buffer.count), &status)
            guard status <= 0 else { return nil }
            if length == 0 {
                letters.append(UInt32(start)...UInt32(end))
            } else {
                sequences.append(String(decoding: buffer.prefix(Int(length)), as: UTF16.self))
            }
        }
        return (letters, sequences)
    }

    /// Calls a function that writes text and returns its length, and again if it asks for more room.
    private static func text(
        capacity: Int32 = 128, from write: (UnsafeMutablePointer<UChar>, Int32, inout UErrorCode) -> Int32
    ) -> String? {
        var buffer = [UChar](repeating: 0, count: Int(capacity))
        var status: UErrorCode = 0
        let length = write(&buffer, capacity, &status)
        if length > capacity { return text(capacity: length, from: write) }
        return status > 0 ? nil : String(decoding: buffer.prefix(Int(length)), as: UTF16.self)
    }
}
