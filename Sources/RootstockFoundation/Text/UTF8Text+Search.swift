extension UTF8Text {
    /// The result of Foundation's `localizedStandardContains`, at a fraction of the cost for most text.
    package func localizedStandardContains(_ part: Self) -> Bool {
        if part.bytes.isEmpty || bytes.isEmpty { return false }
        return quicklyFinds(part) ?? string.localizedStandardContains(part.string)
    }

    private func quicklyFinds(_ part: Self) -> Bool? {
        guard SearchFolding.applies else { return nil }
        return withUnsafeTemporaryAllocation(of: UInt32.self, capacity: bytes.count + part.bytes.count) { buffer in
            guard let wanted = part.fold(into: buffer[..<part.bytes.count]),
                let whole = fold(into: buffer[part.bytes.count...])
            else { return nil }
            return Self.contains(wanted, in: whole)
        }
    }

    /// The text without case and accents, or nil if a scalar's meaning may depend on its neighbors.
    private func fold(into space: Slice<UnsafeMutableBufferPointer<UInt32>>) -> UnsafeBufferPointer<UInt32>? {
        let folded = UnsafeMutableBufferPointer(rebasing: space)
        var (position, count) = (0, 0)
        while position < bytes.count {
            guard let unit = SearchFolding.fold(scalar(at: &position)) else { return nil }
            folded[count] = unit
            count += 1
        }
        return UnsafeBufferPointer(rebasing: folded[..<count])
    }
}

private enum SearchFolding {
    static let applies = Locale.current.usesDefaultCollation

    @inline(__always)
    static func fold(_ scalar: UInt32) -> UInt32? {
        switch scalar {
        case 0x41...0x5A: scalar | 0x20
        case 0x01...0x7F: scalar
        case 0x80..<0x460: alphabets[Int(scalar)]
        // Dashes and quotes, Chinese characters, and emoji other than skin tones and flags.
        case 0x2010...0x2027, 0x4E00...0x9FA5, 0x1F300...0x1F3FA, 0x1F400...0x1F64F: scalar
        default: nil
        }
    }

    /// Latin, Greek and Cyrillic letters that Foundation folds to one letter, by scalar value.
    private static let alphabets: [UInt32?] = (0..<0x460).map { value in
        guard [0xC0...0x17F, 0x391...0x3C9, 0x410...0x44F].contains(where: { $0.contains(value) }),
            let scalar = Unicode.Scalar(value), scalar.properties.isAlphabetic
        else { return nil }
        let folded = String(scalar).folding(options: [.caseInsensitive, .diacriticInsensitive], locale: .current)
        return folded.unicodeScalars.count == 1 ? folded.unicodeScalars.first?.value : nil
    }
}
