import CoreText
import Testing

struct FontTests {
    private func failure(registering url: URL) -> CTFontManagerError? {
        var error: Unmanaged<CFError>?
        #expect(!CTFontManagerRegisterFontsForURL(url as CFURL, .process, &error))
        return error.flatMap { CTFontManagerError(rawValue: CFErrorGetCode($0.takeRetainedValue())) }
    }

    @Test func noFontIsRegistered() throws {
        let url = URL.temporaryDirectory.appending(path: "\(UUID()).ttf")
        #expect(failure(registering: url) == .fileNotFound)
        try Data().write(to: url)
        defer { try? FileManager.default.removeItem(at: url) }
        #expect(failure(registering: url) == .unsupportedScope)
    }

    @Test func eachOfSeveralFontsHasItsError() {
        var descriptions: [String] = []
        CTFontManagerRegisterFontURLs([URL(filePath: "/a.ttf"), URL(filePath: "/b.ttf")] as CFArray, .process, true) {
            errors, isDone in
            descriptions = errors.compactMap { $0 as? CFError }.map { CFErrorCopyDescription($0) as String }
            return isDone
        }
        #expect(descriptions == ["There is no font at /a.ttf.", "There is no font at /b.ttf."])
    }

    @Test func noFontCanBeUnregistered() {
        var error: Unmanaged<CFError>?
        #expect(!CTFontManagerUnregisterFontsForURL(URL(filePath: "/a.ttf") as CFURL, .process, &error))
        let failure = error?.takeRetainedValue()
        #expect(failure?.code == CTFontManagerError.notRegistered.rawValue)
        #expect(failure?.domain == kCTFontManagerErrorDomain as String)
    }
}
