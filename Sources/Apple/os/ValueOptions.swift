/// How much a log shows. Each case includes those before it.
package enum Disclosure: Comparable, Sendable {
    case publicValues
    case unmarkedValues
    case allValues
}

/// Whether a value appears in the log.
public struct OSLogPrivacy: Sendable {
    /// What replaces a hidden value. Every mask gives `<private>`.
    public enum Mask: Sendable {
        case hash, none
    }

    let disclosure: Disclosure

    /// The value appears, as it does in Xcode's console. In the system's log, only a number or a Boolean does.
    public static let auto = Self(disclosure: .unmarkedValues)
    /// The value appears.
    public static let `public` = Self(disclosure: .publicValues)
    /// The value is hidden.
    public static let `private` = Self(disclosure: .allValues)
    /// The value is hidden.
    public static let sensitive = Self(disclosure: .allValues)

    /// This privacy as it applies to the values of a type.
    func applied(to type: Any.Type) -> Self {
        disclosure == .unmarkedValues && (type is any Numeric.Type || type is Bool.Type) ? .public : self
    }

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
