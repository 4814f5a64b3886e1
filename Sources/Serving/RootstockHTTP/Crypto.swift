import CMicroHTTPD

/// The handling of secrets that apps and the cloud share.
package enum Crypto {
    /// Random text for a URL. The system's generator is cryptographic.
    package static func randomToken(bytes count: Int = 32) -> String {
        // Each draw is a system call, so take eight bytes from it.
        let words = (0..<(count + 7) / 8).map { _ in UInt64.random(in: 0 ... .max) }
        return words.withUnsafeBytes { $0.prefix(count).hex }
    }

    /// Compares in a time that does not depend on where the two differ.
    package static func areEqual(_ first: String, _ second: String) -> Bool {
        first.utf8.count == second.utf8.count && rootstock_are_equal(first, second, first.utf8.count)
    }
}

extension Sequence<UInt8> {
    package var hex: String {
        String(
            decoding: lazy.flatMap { [$0 >> 4, $0 & 15] }.map { $0 + ($0 < 10 ? 48 : 87) } as [UInt8], as: UTF8.self)
    }
}
