import RootstockSQLite
import RootstockWire

/// A short stand-in for a value, by which changes are noticed. It is no defence against anyone.
///
/// Fingerprints are stored and sent, so the way they are computed is part of both formats. Nothing is 0.
enum Fingerprint {
    static func mix(_ hash: UInt64, _ word: UInt64) -> UInt64 {
        let product = (hash ^ word) &* 0x9E37_79B9_7F4A_7C15
        let folded = (product ^ (product >> 32)) &* 0xD6E8_FEB8_6659_FD93
        return folded ^ (folded >> 29)
    }

    static func of(_ bytes: UnsafeRawBufferPointer) -> UInt64 {
        var hash = mix(1, UInt64(bytes.count) << 8)
        var offset = 0
        while offset + 8 <= bytes.count {
            hash = mix(hash, bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self).littleEndian)
            offset += 8
        }
        var tail: UInt64 = 0
        while offset < bytes.count {
            tail = tail << 8 | UInt64(bytes[offset])
            offset += 1
        }
        return mix(hash, tail)
    }

    static func of(_ data: Data) -> UInt64 { data.withUnsafeBytes { of($0) } }

    /// The same as that of its UTF-8.
    static func of(_ text: String) -> UInt64 {
        var text = text
        return text.withUTF8 { of(UnsafeRawBufferPointer($0)) }
    }

    static func of(column: SQLValue) -> UInt64 {
        switch column {
        case .null: 0
        case .integer(let integer): of(integer)
        case .real(let real): of(real)
        case .text(let text): of(text)
        case .blob(let bytes): bytes.withUnsafeBytes { of($0) }
        }
    }

    static func of(field: FieldValue) -> UInt64 {
        switch field {
        case .int64(let integer), .timestamp(let integer): of(integer)
        case .double(let real): of(real)
        case .string(let text): of(text)
        case .bytes(let data): of(data)
        case .reference(let reference): of(reference.recordName)
        case .location(let place): mix(of(place.latitude), of(place.longitude))
        case .asset(let asset): of(asset.fileChecksum ?? "")
        case .list(_, let members): members.reduce(4) { mix($0, of(field: $1)) }
        }
    }

    private static func of(_ integer: Int64) -> UInt64 { mix(mix(2, 0), UInt64(bitPattern: integer)) }

    /// Neither SQLite nor JSON promises to keep the sign of zero.
    private static func of(_ real: Double) -> UInt64 { mix(mix(3, 0), real == 0 ? 0 : real.bitPattern) }
}
