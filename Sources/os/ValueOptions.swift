/// Whether a value appears in the log.
public struct OSLogPrivacy: Sendable {
    /// What replaces a hidden value. Every mask gives `<private>`.
    public enum Mask: Sendable {
        case hash, none
    }

    let isHidden: Bool

    /// The value appears, as it does in Xcode's console.
    public static let auto = Self(isHidden: false)
    /// The value appears.
    public static let `public` = Self(isHidden: false)
    /// The value is hidden.
    public static let `private` = Self(isHidden: true)
    /// The value is hidden.
    public static let sensitive = Self(isHidden: true)

    /// The value is hidden.
    public static func `private`(mask: Mask) -> Self { .private }

    /// The value is hidden.
    public static func sensitive(mask: Mask) -> Self { .sensitive }
}

/// How a value is padded.
public struct OSLogStringAlignment: Sendable {
    private let columns: Int
    private let padsStart: Bool

    /// No padding.
    public static let none = left(columns: 0)

    /// Spaces after the value, up to a width.
    public static func left(columns: Int) -> Self { Self(columns: columns, padsStart: false) }

    /// Spaces before the value, up to a width.
    public static func right(columns: Int) -> Self { Self(columns: columns, padsStart: true) }

    func pad(_ text: String) -> String {
        let padding = String(repeating: " ", count: max(0, columns - text.count))
        return padsStart ? padding + text : text + padding
    }
}

/// How a floating-point number is written.
public struct OSLogFloatFormatting: Sendable {
    let pattern: String

    /// Six digits after the point.
    public static let fixed = Self(pattern: "%f")
    /// With an exponent.
    public static let exponential = Self(pattern: "%e")
    /// With an exponent if that is shorter.
    public static let hybrid = Self(pattern: "%g")

    /// A number of digits after the point.
    public static func fixed(precision: Int) -> Self { Self(pattern: "%.\(max(0, precision))f") }
}

/// How an integer is written.
public struct OSLogIntegerFormatting: Sendable {
    let radix: Int

    /// In base 10.
    public static let decimal = Self(radix: 10)
    /// In base 16.
    public static let hex = Self(radix: 16)
    /// In base 8.
    public static let octal = Self(radix: 8)
}
