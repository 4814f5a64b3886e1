import RootstockSupport

/// An input of an intent. Copies of an intent share their parameters.
@propertyWrapper
public final class IntentParameter<Value: _IntentValue>: Sendable, IntentInput {
    /// The parameter's name.
    public let title: LocalizedStringResource
    private let stored: Guarded<Value?>

    /// Creates a parameter. All but the title and the default is for the editor of Shortcuts.
    public init(
        title: LocalizedStringResource = "", description: LocalizedStringResource? = nil,
        default defaultValue: Value.UnwrappedType? = nil, size: IntentCollectionSize? = nil,
        supportedContentTypes: [UTType]? = nil, currencyCodes: [String] = [], kind: DateKind = .dateTime,
        displayName: Bool.IntentDisplayName? = nil, inputOptions: String.IntentInputOptions? = nil,
        controlStyle: ControlStyle = .stepper,
        inclusiveRange: (lowerBound: Value.ValueType, upperBound: Value.ValueType)? = nil,
        requestValueDialog: IntentDialog? = nil, requestDisambiguationDialog: IntentDialog? = nil,
        inputConnectionBehavior: InputConnectionBehavior = .default, supportedValues: [Value.ValueType] = [],
        optionsProvider: (any DynamicOptionsProvider)? = nil, query: (any EntityQuery)? = nil
    ) {
        self.title = title
        stored = Guarded(defaultValue.flatMap { $0 as? Value } ?? Value._unset)
    }

    /// The value. One that is neither optional nor has a default must be set before it is read.
    public var wrappedValue: Value {
        get {
            guard let value = stored.current else { preconditionFailure("\(needsValueError())") }
            return value
        }
        set { stored.withValue { $0 = newValue } }
    }

    /// The parameter itself.
    public var projectedValue: IntentParameter<Value> { self }

    /// Whether the parameter may be left without a value.
    public var isOptional: Bool { Value._unset != nil }

    private var name: String {
        let title = String(localized: title)
        return title.isEmpty ? "the parameter of the type \(Value.self)" : "the parameter \"\(title)\""
    }

    func prepare() throws {
        if stored.current == nil { throw needsValueError() }
    }

    /// The error to throw when the parameter needs a value, or another one.
    public func needsValueError(_ dialog: IntentDialog? = nil) -> AppIntentError {
        AppIntentError(dialog?.description ?? "Set a value for \(name) before the intent is performed.")
    }

    /// The error to throw when the parameter could mean several things.
    public func needsDisambiguationError(among itemsToDisambiguate: [Value.ValueType], dialog: IntentDialog? = nil)
        -> AppIntentError
    {
        AppIntentError(dialog?.description ?? "Choose one of \(itemsToDisambiguate.count) values for \(name).")
    }

    /// Throws, since nobody can be asked.
    public func requestValue(_ dialog: IntentDialog? = nil) async throws -> Value.ValueType {
        throw AppIntentError.unasked(dialog, about: name)
    }

    /// Throws, since nobody can be asked.
    public func requestDisambiguation(among itemsToDisambiguate: [Value.ValueType], dialog: IntentDialog? = nil)
        async throws -> Value.ValueType
    {
        throw AppIntentError.unasked(dialog, about: name)
    }

    /// Throws, since nobody can be asked.
    public func requestConfirmation(for itemToConfirm: Value.ValueType, dialog: IntentDialog? = nil) async throws
        -> Bool
    {
        throw AppIntentError.unasked(dialog, about: name)
    }
}
