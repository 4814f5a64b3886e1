import RootstockSupport

/// A type that a parameter or a result can have. Not for direct use.
public protocol _IntentValue: Sendable {
    /// The type without what makes it optional or a collection.
    associatedtype ValueType = Self
    /// The type without what makes it optional.
    associatedtype UnwrappedType = Self

    /// What a parameter holds before it is set, or nil if it must be set.
    static var _unset: Self? { get }
}

extension _IntentValue {
    /// Nil: the parameter must be set.
    public static var _unset: Self? { nil }
}

extension Optional: _IntentValue where Wrapped: _IntentValue {
    public typealias ValueType = Wrapped.ValueType
    public typealias UnwrappedType = Wrapped

    /// An optional parameter starts as nil.
    public static var _unset: Self? { .some(nil) }
}

extension Array: _IntentValue where Element: _IntentValue {
    public typealias ValueType = Element.ValueType
}

extension Set: _IntentValue where Element: _IntentValue {
    public typealias ValueType = Element.ValueType
}

extension AttributedString: _IntentValue {}
extension Bool: _IntentValue {}
extension Date: _IntentValue {}
extension DateComponents: _IntentValue {}
extension Double: _IntentValue {}
extension Int: _IntentValue {}
extension Measurement: _IntentValue where UnitType: Sendable {}
extension Never: _IntentValue {}
extension String: _IntentValue {}
extension URL: _IntentValue {}

/// An amount of money.
public struct IntentCurrencyAmount: Hashable, _IntentValue {
    /// The amount.
    public let amount: Decimal
    /// The currency's ISO 4217 code.
    public let currencyCode: String

    /// Creates an amount.
    public init(amount: Decimal, currencyCode: String) {
        self.amount = amount
        self.currencyCode = currencyCode
    }
}

/// A file that an intent takes or returns.
public struct IntentFile: _IntentValue {
    private let contents: Data?
    /// Where the file is, unless it is in memory.
    public let fileURL: URL?
    /// The file's name.
    public var filename: String
    /// The file's type.
    public let type: UTType?

    /// Creates a file in memory.
    public init(data: Data, filename: String, type: UTType? = nil) {
        contents = data
        fileURL = nil
        self.filename = filename
        self.type = type
    }

    /// Refers to a file on disk.
    public init(fileURL: URL, filename: String? = nil, type: UTType? = nil) {
        contents = nil
        self.fileURL = fileURL
        self.filename = filename ?? fileURL.lastPathComponent
        self.type = type ?? UTType(filenameExtension: fileURL.pathExtension)
    }

    /// The file's bytes. If it cannot be read there are none, and standard error tells why.
    public var data: Data {
        do {
            return try contents ?? fileURL.map { try Data(contentsOf: $0) } ?? Data()
        } catch {
            warn("The intent's file \(filename) cannot be read: \(error.localizedDescription)")
            return Data()
        }
    }
}
