// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// Who may use a registered font, and for how long.
public enum CTFontManagerScope: UInt32, Sendable {
    case none = 0
    case process = 1
    case persistent = 2
    case session = 3

    /// The same as `persistent`.
    public static let user = Self.persistent
}

/// Why a font was not registered or unregistered.
public enum CTFontManagerError: Int, Sendable {
    case fileNotFound = 101
    case insufficientPermissions = 102
    case unrecognizedFormat = 103
    case invalidFontData = 104
    case alreadyRegistered = 105
    case notRegistered = 201
    case inUse = 202
    case unsupportedScope = 307
}

/// The domain of the font manager's errors.
public var kCTFontManagerErrorDomain: CFString { "com.apple.CoreText.CTFontManagerErrorDomain" }

/// Fails, since the browser draws all text and is not sent the app's fonts.
@discardableResult
public func CTFontManagerRegisterFontsForURL(
    _ fontURL: CFURL, _ scope: CTFontManagerScope, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool {
    error?.pointee = .passRetained(registrationFailure(of: fontURL))
    return false
}

/// Fails for each font, and tells the handler before it returns.
public func CTFontManagerRegisterFontURLs(
    _ fontURLs: CFArray, _ scope: CTFontManagerScope, _ enabled: Bool, _ registrationHandler: ((CFArray, Bool) -> Bool)?
) {
    let errors = fontURLs.compactMap { $0 as? URL }.map { registrationFailure(of: $0 as NSURL) }
    _ = registrationHandler?(NSArray(array: errors), true)
}

/// Fails, since no font is ever registered.
@discardableResult
public func CTFontManagerUnregisterFontsForURL(
    _ fontURL: CFURL, _ scope: CTFontManagerScope, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool {
    error?.pointee = .passRetained(
        failure(.notRegistered, "\(fontURL.lastPathComponent ?? "The font") is not registered."))
    return false
}

private func registrationFailure(of font: NSURL) -> NSError {
    let url = font as URL
    guard url.isFileURL, FileManager.default.fileExists(atPath: url.path) else {
        return failure(.fileNotFound, "There is no font at \(url.path).")
    }
    return failure(
        .unsupportedScope, "\(url.lastPathComponent) is not registered: text shows only in fonts that the browser has.")
}

private func failure(_ code: CTFontManagerError, _ description: String) -> NSError {
    NSError(
        domain: kCTFontManagerErrorDomain as String, code: code.rawValue,
        userInfo: [NSLocalizedDescriptionKey: description])
}
