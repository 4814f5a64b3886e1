/// What performing an intent gives.
public protocol IntentResult: Sendable {
    /// The type of the value.
    associatedtype Value: _IntentValue = Never
    /// The value, if the intent returns one.
    var value: Value? { get }
}

/// A result with a value.
public protocol ReturnsValue<Value>: IntentResult {}
/// A result with something to say.
public protocol ProvidesDialog: IntentResult {}
/// A result with another intent to perform.
public protocol OpensIntent: IntentResult {}
/// A result with a view for Siri to show.
public protocol ShowsSnippetView: IntentResult {}

protocol FollowedResult {
    var opensIntent: (any AppIntent)? { get }
}

/// Says in a result's type that it has a view. Not for direct use.
public enum _SnippetViewContainer {}

/// The type of what `.result()` makes.
public struct IntentResultContainer<Value: _IntentValue, OpensAppIntent, Snippet, Dialog>: ReturnsValue, OpensIntent,
    FollowedResult
{
    /// The value, if the intent returns one.
    public var value: Value?
    var opensIntent: (any AppIntent)?
    /// What the intent says.
    public var dialog: IntentDialog?
}

extension IntentResultContainer: ProvidesDialog where Dialog == IntentDialog {}
extension IntentResultContainer: ShowsSnippetView where Snippet == _SnippetViewContainer {}

extension Never: IntentResult {
    /// No value.
    public var value: Never? { nil }
}

extension IntentResult {
    /// A result that only tells of success.
    public static func result(opensIntent: (any AppIntent)? = nil) -> Self
    where Self == IntentResultContainer<Never, Never, Never, Never> {
        Self(opensIntent: opensIntent)
    }

    /// A result with a value.
    public static func result<Value>(value: Value, opensIntent: (any AppIntent)? = nil) -> Self
    where Self == IntentResultContainer<Value, Never, Never, Never> {
        Self(value: value, opensIntent: opensIntent)
    }

    /// A result with a dialog.
    public static func result(opensIntent: (any AppIntent)? = nil, dialog: IntentDialog) -> Self
    where Self == IntentResultContainer<Never, Never, Never, IntentDialog> {
        Self(opensIntent: opensIntent, dialog: dialog)
    }

    /// A result with a value and a dialog.
    public static func result<Value>(value: Value, opensIntent: (any AppIntent)? = nil, dialog: IntentDialog) -> Self
    where Self == IntentResultContainer<Value, Never, Never, IntentDialog> {
        Self(value: value, opensIntent: opensIntent, dialog: dialog)
    }
}
