@_spi(_Unicode) import Swift

extension String {
    /// The text in normal form C as the standard library computes it, or nil if it is in that form already.
    ///
    /// Foundation's normalization need not agree with `==`, and this always does.
    package var differingNormalForm: String? {
        // Nothing below U+0300 combines or has a second spelling.
        guard utf8.contains(where: { $0 >= 0xCC }), !_nfc.elementsEqual(unicodeScalars) else { return nil }
        return String(UnicodeScalarView(_nfc))
    }
}
