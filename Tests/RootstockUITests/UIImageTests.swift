import RootstockUI
import Testing

struct UIImageTests {
    private static func bytes(_ hex: String) -> Data {
        let digits = Array(hex.filter(\.isHexDigit))
        return Data(
            stride(from: 0, to: digits.count, by: 2).compactMap { UInt8(String(digits[$0...$0 + 1]), radix: 16) })
    }

    /// The headers of pictures that are 3 wide and 2 high when upright.
    static let headers = [
        "89504E470D0A1A0A 0000000D 49484452 00000003 00000002",
        "474946383961 0300 0200",
        "52494646 00000000 57454250 56503858 0A000000 00000000 020000 010000",
        "52494646 00000000 57454250 5650384C 00000000 2F 02400000",
        "52494646 00000000 57454250 56503820 00000000 000000 9D012A 0300 0200",
        "FFD8 FFC0 0011 08 0002 0003",
        "FFD8 FFE1 001E 457869660000 4D4D002A00000008 0001 0112 0003 00000001 00060000 FFC2 0011 08 0003 0002",
        "FFD8 FFE1 001E 457869660000 49492A0008000000 0100 1201 0300 01000000 08000000 FFC0 0011 08 0003 0002",
    ].map(bytes)

    @Test(arguments: headers)
    func readsTheUprightSize(header: Data) {
        #expect(UIImage(data: header)?.size == CGSize(width: 3, height: 2))
        #expect(UIImage(data: (Data([0]) + header).dropFirst())?.size == CGSize(width: 3, height: 2))
    }

    @Test(arguments: headers)
    func aTruncatedHeaderIsNoImage(header: Data) {
        for length in 0..<header.count { #expect(UIImage(data: header.prefix(length)) == nil) }
    }

    @Test func markupIsNoImage() {
        #expect(UIImage(data: Data("<svg xmlns='http://www.w3.org/2000/svg'/>".utf8)) == nil)
    }
}
