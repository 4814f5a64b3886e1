/// The format and upright size of a picture. Decoding the pixels is left to the browser.
struct ImageHeader {
    let mediaType: String
    let width: Int
    let height: Int

    init?(_ data: Data) {
        let file = Bytes(data: data)
        let size: (width: Int?, height: Int?)
        if file.has([0x89] + "PNG\r\n\u{1A}\n".utf8, at: 0), file.has("IHDR".utf8, at: 12) {
            mediaType = "image/png"
            size = (file.number(at: 16, length: 4), file.number(at: 20, length: 4))
        } else if file.has("GIF87a".utf8, at: 0) || file.has("GIF89a".utf8, at: 0) {
            mediaType = "image/gif"
            size = (file.littleEndian.number(at: 6), file.littleEndian.number(at: 8))
        } else if file.has("RIFF".utf8, at: 0), file.has("WEBP".utf8, at: 8) {
            mediaType = "image/webp"
            size = Self.sizeOfWebP(file.littleEndian)
        } else if file.has([0xFF, 0xD8], at: 0) {
            mediaType = "image/jpeg"
            size = Self.sizeOfJPEG(file)
        } else {
            return nil
        }
        guard let width = size.width, let height = size.height, width > 0, height > 0 else { return nil }
        self.width = width
        self.height = height
    }

    private static func sizeOfWebP(_ file: Bytes) -> (Int?, Int?) {
        if file.has("VP8X".utf8, at: 12) {
            return (file.number(at: 24, length: 3).map { $0 + 1 }, file.number(at: 27, length: 3).map { $0 + 1 })
        }
        if file.has("VP8L".utf8, at: 12), let bits = file.number(at: 21, length: 4) {
            return (bits & 0x3FFF + 1, (bits >> 14) & 0x3FFF + 1)
        }
        guard file.has("VP8 ".utf8, at: 12) else { return (nil, nil) }
        return (file.number(at: 26).map { $0 & 0x3FFF }, file.number(at: 28).map { $0 & 0x3FFF })
    }

    private static func sizeOfJPEG(_ file: Bytes) -> (Int?, Int?) {
        var offset = 2
        var isSideways = false
        while file.has([0xFF], at: offset), let marker = file.number(at: offset + 1, length: 1),
            let length = file.number(at: offset + 2)
        {
            let startsFrame = (0xC0...0xCF).contains(marker) && ![0xC4, 0xC8, 0xCC].contains(marker)
            if startsFrame {
                let (height, width) = (file.number(at: offset + 5), file.number(at: offset + 7))
                return isSideways ? (height, width) : (width, height)
            }
            if marker == 0xE1, file.has("Exif\0\0".utf8, at: offset + 4) {
                isSideways = (5...8).contains(orientation(inExif: Bytes(data: file.data.dropFirst(offset + 10))) ?? 1)
            }
            // Any number of 0xFF bytes may pad a marker.
            offset += marker == 0xFF ? 1 : 2 + length
        }
        return (nil, nil)
    }

    private static func orientation(inExif bytes: Bytes) -> Int? {
        let exif = bytes.has("II".utf8, at: 0) ? bytes.littleEndian : bytes
        guard let directory = exif.number(at: 4, length: 4), let count = exif.number(at: directory) else { return nil }
        let orientationTag = 0x0112
        return (0..<count).lazy.map { directory + 2 + 12 * $0 }
            .first { exif.number(at: $0) == orientationTag }
            .flatMap { exif.number(at: $0 + 8) }
    }
}

/// Reads a file that may end anywhere.
private struct Bytes {
    let data: Data
    var isLittleEndian = false

    var littleEndian: Bytes { Bytes(data: data, isLittleEndian: true) }

    func has(_ bytes: some Sequence<UInt8>, at offset: Int) -> Bool { data.dropFirst(offset).starts(with: bytes) }

    func number(at offset: Int, length: Int = 2) -> Int? {
        let bytes = Array(data.dropFirst(offset).prefix(length))
        guard bytes.count == length else { return nil }
        return (isLittleEndian ? bytes.reversed() : bytes).reduce(0) { $0 << 8 | Int($1) }
    }
}
