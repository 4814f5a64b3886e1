/// A claim that the server signs, hands out and later believes, so that it need not be stored.
struct Ticket {
    enum Purpose: String { case upload, receipt, download, signIn }

    let purpose: Purpose
    /// Letters and digits.
    let parts: [String]

    func text(validFor lifetime: TimeInterval, secret: String) throws -> String {
        let claim = (parts + [String(Int64(Date.now.timeIntervalSince1970 + lifetime))]).joined(separator: "-")
        return try "\(claim)-\(Crypto.hmac("\(purpose) \(claim)", key: secret))"
    }
}

extension Ticket {
    /// Nil unless the text is such a ticket, and still valid.
    init?(_ text: String, for purpose: Purpose, secret: String) throws {
        var parts = text.split(separator: "-", omittingEmptySubsequences: false).map(String.init)
        guard let code = parts.popLast(),
            try Crypto.areEqual(code, Crypto.hmac("\(purpose) \(parts.joined(separator: "-"))", key: secret)),
            let expiry = parts.popLast().flatMap(Double.init), expiry > Date.now.timeIntervalSince1970
        else { return nil }
        self.init(purpose: purpose, parts: parts)
    }
}
