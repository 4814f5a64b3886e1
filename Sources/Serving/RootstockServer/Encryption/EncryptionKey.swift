import CCrypto
import RootstockSupport

/// Seals what a copy of the database must not give away, by AES-256-GCM. It is kept in a file, apart from the database.
struct EncryptionKey: Sendable {
    private static let nonceSize = 12
    private static let tagSize = 16
    /// How much longer sealing makes its input.
    static let overhead = nonceSize + tagSize

    /// Tells keys apart, and says nothing about them.
    let id: String
    private let text: String
    private let bytes: [UInt8]

    /// Makes a new key.
    init() throws { try self.init(text: Crypto.randomToken()) }

    private init(text: String) throws {
        self.text = text
        bytes = [UInt8](try Crypto.sha256(Data(text.utf8)))
        id = String(try Crypto.hmac("id", key: text).prefix(16))
    }

    /// Nil if there is no such file.
    init?(file: String) throws {
        guard access(file, F_OK) == 0 || errno != ENOENT else { return nil }
        guard let contents = FileManager.default.contents(atPath: file) else {
            throw badRequest("the encryption key \(file) cannot be read")
        }
        guard let match = String(decoding: contents, as: UTF8.self).wholeMatch(of: /([0-9a-f]{64})\s*/) else {
            throw badRequest("\(file) is not an encryption key, which has 64 hexadecimal digits")
        }
        try self.init(text: String(match.1))
    }

    /// Puts the key on disk for its owner alone, unless it is there already. It never replaces another.
    func write(to file: String) throws {
        if let present = try Self(file: file) {
            guard present.id == id else { throw badRequest("\(file) holds another encryption key") }
            return
        }
        do {
            // Data is sealed as soon as this returns, so the key must survive a power cut by then.
            try URL(filePath: file).writeSecret(text + "\n", replacing: false)
        } catch {
            throw badRequest(
                "the encryption key cannot be written to \(file) (\(error.localizedDescription)). "
                    + "Choose another file with --encryption-key")
        }
    }

    /// The nonce, the ciphertext and the tag.
    /// - Parameter place: Where the result belongs. It opens nowhere else.
    func seal(_ plain: [UInt8], at place: String) throws -> [UInt8] {
        var nonce = [UInt8](repeating: 0, count: Self.nonceSize)
        var tag = [UInt8](repeating: 0, count: Self.tagSize)
        guard RAND_bytes(&nonce, Int32(nonce.count)) == 1,
            let cipher = run(on: plain, isSealing: true, nonce: nonce, tag: &tag, place: place)
        else { throw Crypto.failure }
        return nonce + cipher + tag
    }

    func open(_ sealed: [UInt8], at place: String) throws -> [UInt8] {
        var tag = Array(sealed.suffix(Self.tagSize))
        let nonce = Array(sealed.prefix(Self.nonceSize))
        let cipher = Array(sealed.dropFirst(Self.nonceSize).dropLast(Self.tagSize))
        guard sealed.count >= Self.overhead,
            let plain = run(on: cipher, isSealing: false, nonce: nonce, tag: &tag, place: place)
        else { throw damaged("encrypted value") }
        return plain
    }

    private func run(on input: [UInt8], isSealing: Bool, nonce: [UInt8], tag: inout [UInt8], place: String) -> [UInt8]?
    {
        guard let context = EVP_CIPHER_CTX_new() else { return nil }
        defer {
            EVP_CIPHER_CTX_free(context)
            ERR_clear_error()
        }
        var output = [UInt8](repeating: 0, count: input.count)
        var count: Int32 = 0
        let tagSize = Int32(tag.count)
        guard EVP_CipherInit_ex(context, EVP_aes_256_gcm(), nil, bytes, nonce, isSealing ? 1 : 0) == 1,
            EVP_CipherUpdate(context, nil, &count, place, Int32(place.utf8.count)) == 1,
            input.isEmpty || EVP_CipherUpdate(context, &output, &count, input, Int32(input.count)) == 1,
            isSealing || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_SET_TAG, tagSize, &tag) == 1,
            EVP_CipherFinal_ex(context, &output, &count) == 1,
            !isSealing || EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_GCM_GET_TAG, tagSize, &tag) == 1
        else { return nil }
        return output
    }
}
