/// The sentence that the editor of Shortcuts would show for an intent. It is type-checked, and keeps nothing.
public protocol ParameterSummary {
    /// The intent that the sentence is about.
    associatedtype Intent: AppIntent
}

extension AppIntent {
    /// A sentence.
    public typealias Summary = IntentParameterSummary<Self>
    /// One of two sentences.
    public typealias When = ParameterSummaryWhenCondition<Self>
    /// One of several sentences.
    public typealias Switch<Value: _IntentValue> = ParameterSummarySwitchCondition<Self, Value>
    /// The sentence for some values.
    public typealias Case<Value> = ParameterSummaryCaseCondition<Self, Value>
    /// The sentence for all other values.
    public typealias DefaultCase = ParameterSummaryDefaultCaseCondition<Self>
}

/// A sentence, and the parameters that are listed under it.
public struct IntentParameterSummary<Intent: AppIntent>: ParameterSummary {
    /// Collects parameters.
    @resultBuilder
    public enum ParameterKeyPathsBuilder {
        public static func buildExpression<Value>(_ parameter: KeyPath<Intent, IntentParameter<Value>>)
            -> PartialKeyPath<Intent>
        { parameter }
        public static func buildBlock(_ parameters: PartialKeyPath<Intent>...) -> [PartialKeyPath<Intent>] {
            parameters
        }
    }

    /// Creates a summary with a sentence.
    public init(
        _ string: ParameterSummaryString<Intent>, table: String? = nil,
        @ParameterKeyPathsBuilder _ additionalParameterKeyPaths: () -> [PartialKeyPath<Intent>] = { [] }
    ) {}

    /// Creates a summary without a sentence.
    public init(@ParameterKeyPathsBuilder _ additionalParameterKeyPaths: () -> [PartialKeyPath<Intent>] = { [] }) {}
}

/// A sentence with parameters in it.
public struct ParameterSummaryString<Intent: AppIntent>: ExpressibleByStringInterpolation {
    /// Accepts the intent's parameters.
    public struct StringInterpolation: StringInterpolationProtocol {
        public init(literalCapacity: Int, interpolationCount: Int) {}
        public mutating func appendLiteral(_ literal: String) {}
        public mutating func appendInterpolation<Value>(_ parameter: KeyPath<Intent, IntentParameter<Value>>) {}
    }

    /// Creates a sentence from a literal.
    public init(stringLiteral value: String) {}
    /// Creates a sentence from a literal with interpolations.
    public init(stringInterpolation: StringInterpolation) {}
}

/// Chooses between two sentences by a parameter.
public struct ParameterSummaryWhenCondition<Intent: AppIntent>: ParameterSummary {
    /// How a parameter is compared with a value.
    public enum Comparison {
        case equalTo, notEqualTo, lessThan, lessThanOrEqualTo, greaterThan, greaterThanOrEqualTo
    }

    /// Whether a parameter is set.
    public enum Presence {
        case hasAnyValue, hasNoValue
    }

    /// Compares a parameter with a value.
    public init<Value>(
        _ keyPath: KeyPath<Intent, IntentParameter<Value>>, _ comparisonOperator: Comparison, _ value: Value.ValueType,
        _ when: () -> some ParameterSummary, otherwise: () -> some ParameterSummary
    ) {}

    /// Asks whether a parameter is set.
    public init<Value>(
        _ keyPath: KeyPath<Intent, IntentParameter<Value>>, _ comparisonOperator: Presence,
        _ when: () -> some ParameterSummary, otherwise: () -> some ParameterSummary
    ) {}
}

/// Chooses among several sentences by a parameter.
public struct ParameterSummarySwitchCondition<Intent: AppIntent, Value: _IntentValue>: ParameterSummary {
    /// Checks that each case is about the parameter's type.
    @resultBuilder
    public enum CaseBuilder {
        public static func buildExpression(_ one: ParameterSummaryCaseCondition<Intent, Value.ValueType>) {}
        public static func buildExpression(_ others: ParameterSummaryDefaultCaseCondition<Intent>) {}
        public static func buildBlock(_ cases: Void...) {}
    }

    /// Creates the choice.
    public init(_ keyPath: KeyPath<Intent, IntentParameter<Value>>, @CaseBuilder _ builder: () -> Void) {}
}

/// The sentence for some values of a parameter.
public struct ParameterSummaryCaseCondition<Intent: AppIntent, Value> {
    /// Creates the case for a value.
    public init(_ value: Value, _ summary: () -> some ParameterSummary) {}
    /// Creates the case for several values.
    public init(_ values: [Value], _ summary: () -> some ParameterSummary) {}
}

/// The sentence for all other values of a parameter.
public struct ParameterSummaryDefaultCaseCondition<Intent: AppIntent> {
    /// Creates the case.
    public init(_ summary: () -> some ParameterSummary) {}
}
