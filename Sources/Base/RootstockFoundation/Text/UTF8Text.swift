/// Borrowed UTF-8, as SQLite hands it over, with Swift's string operations on it.
package struct UTF8Text {
    package let bytes: UnsafeBufferPointer<UInt8>

    package init(_ bytes: UnsafeBufferPointer<UInt8>) {
        self.bytes = bytes
    }

    package static func with<Result>(_ left: String, _ right: String, _ body: (Self, Self) -> Result) -> Result {
        var (left, right) = (left, right)
        return left.withUTF8 { first in right.withUTF8 { body(Self(first), Self($0)) } }
    }

    package var string: String { String(decoding: bytes, as: UTF8.self) }

    /// Whether every scalar is below U+0300. Such text is in normal form, so its bytes compare as it does.
    private var isNormal: Bool { bytes.allSatisfy { $0 < 0xCC } }

    /// Whether also every scalar is a character of its own, and none is NUL, which Foundation treats specially.
    private var isPlain: Bool { bytes.allSatisfy { $0 < 0xCC && $0 != UInt8(ascii: "\r") && $0 != 0 } }

    func hasSameBytes(as other: Self) -> Bool {
        bytes.count == other.bytes.count && compareBytes(other) == 0
    }

    /// Compares as far as the shorter text goes.
    private func compareBytes(_ other: Self) -> Int32 {
        guard let left = bytes.baseAddress, let right = other.bytes.baseAddress else { return 0 }
        return memcmp(left, right, min(bytes.count, other.bytes.count))
    }

    /// The order of Swift's `<` and `==`.
    package func compare(_ other: Self) -> ComparisonResult {
        guard isNormal, other.isNormal else { return ComparisonResult(string, other.string) }
        let difference = compareBytes(other)
        return difference == 0 ? ComparisonResult(bytes.count, other.bytes.count) : ComparisonResult(difference, 0)
    }

    /// Swift's `starts(with:)`, or nil if the bytes alone do not tell.
    package func quicklyStarts(with prefix: Self) -> Bool? {
        guard isPlain, prefix.isPlain else { return nil }
        return bytes.count >= prefix.bytes.count && compareBytes(prefix) == 0
    }

    /// Swift's `contains`, or nil if the bytes alone do not tell. Its overloads disagree about empty text.
    package func quicklyContains(_ part: Self) -> Bool? {
        guard !part.bytes.isEmpty, isPlain, part.isPlain else { return nil }
        return Self.contains(part.bytes, in: bytes)
    }

    static func contains<Unit: Equatable>(_ part: UnsafeBufferPointer<Unit>, in whole: UnsafeBufferPointer<Unit>)
        -> Bool
    {
        var start = 0
        while start + part.count <= whole.count {
            var matched = 0
            while matched < part.count, whole[start + matched] == part[matched] { matched += 1 }
            if matched == part.count { return true }
            start += 1
        }
        return false
    }

    /// Reads the scalar at a position and moves past it. Malformed bytes give U+FFFD.
    @inline(__always)
    func scalar(at position: inout Int) -> UInt32 {
        let lead = bytes[position]
        position += 1
        if lead < 0x80 { return UInt32(lead) }
        let length = (~lead).leadingZeroBitCount
        guard length >= 2, length <= 4, position + length - 1 <= bytes.count else { return 0xFFFD }
        var value = UInt32(lead & (0x7F >> length))
        for _ in 1..<length {
            guard UTF8.isContinuation(bytes[position]) else { return 0xFFFD }
            value = value << 6 | UInt32(bytes[position] & 0x3F)
            position += 1
        }
        return value
    }
}
