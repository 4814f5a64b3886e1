import RootstockUI

// Only Siri and Shortcuts show a snippet, so these results keep none. The default view lets one branch of a function
// leave the view out.
extension IntentResult {
    /// A result with a view.
    @_disfavoredOverload
    public static func result<Content: View>(opensIntent: (any AppIntent)? = nil, view: Content = EmptyView()) -> Self
    where Self == IntentResultContainer<Never, Never, _SnippetViewContainer, Never> {
        Self(opensIntent: opensIntent)
    }

    /// A result with a value and a view.
    @_disfavoredOverload
    public static func result<Value, Content: View>(
        value: Value, opensIntent: (any AppIntent)? = nil, view: Content = EmptyView()
    ) -> Self
    where Self == IntentResultContainer<Value, Never, _SnippetViewContainer, Never> {
        Self(value: value, opensIntent: opensIntent)
    }

    /// A result with a dialog and a view.
    @_disfavoredOverload
    public static func result<Content: View>(
        opensIntent: (any AppIntent)? = nil, dialog: IntentDialog, view: Content = EmptyView()
    ) -> Self
    where Self == IntentResultContainer<Never, Never, _SnippetViewContainer, IntentDialog> {
        Self(opensIntent: opensIntent, dialog: dialog)
    }

    /// A result with a value, a dialog and a view.
    @_disfavoredOverload
    public static func result<Value, Content: View>(
        value: Value, opensIntent: (any AppIntent)? = nil, dialog: IntentDialog, view: Content = EmptyView()
    ) -> Self
    where Self == IntentResultContainer<Value, Never, _SnippetViewContainer, IntentDialog> {
        Self(value: value, opensIntent: opensIntent, dialog: dialog)
    }

    /// A result with a view.
    public static func result(opensIntent: (any AppIntent)? = nil, @ViewBuilder content: @MainActor () -> some View)
        -> Self
    where Self == IntentResultContainer<Never, Never, _SnippetViewContainer, Never> {
        Self(opensIntent: opensIntent)
    }

    /// A result with a value and a view.
    public static func result<Value>(
        value: Value, opensIntent: (any AppIntent)? = nil, @ViewBuilder content: @MainActor () -> some View
    ) -> Self
    where Self == IntentResultContainer<Value, Never, _SnippetViewContainer, Never> {
        Self(value: value, opensIntent: opensIntent)
    }

    /// A result with a dialog and a view.
    public static func result(
        opensIntent: (any AppIntent)? = nil, dialog: IntentDialog, @ViewBuilder content: @MainActor () -> some View
    ) -> Self
    where Self == IntentResultContainer<Never, Never, _SnippetViewContainer, IntentDialog> {
        Self(opensIntent: opensIntent, dialog: dialog)
    }

    /// A result with a value, a dialog and a view.
    public static func result<Value>(
        value: Value, opensIntent: (any AppIntent)? = nil, dialog: IntentDialog,
        @ViewBuilder content: @MainActor () -> some View
    ) -> Self
    where Self == IntentResultContainer<Value, Never, _SnippetViewContainer, IntentDialog> {
        Self(value: value, opensIntent: opensIntent, dialog: dialog)
    }
}
