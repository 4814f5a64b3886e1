// swift-format-ignore-file: AlwaysUseLowerCamelCase

// Foundation's macro expands to these functions, which its Linux build leaves out.
extension PredicateExpressions {
    /// Builds a call of `localizedStandardContains(_:)`.
    public static func build_localizedStandardContains<
        Root: StandardPredicateExpression, Other: StandardPredicateExpression
    >(
        _ root: Root, _ other: Other
    ) -> _BinaryCall<Root, Other, Bool> where Root.Output: StringProtocol, Other.Output: StringProtocol {
        call(.localizedStandardContains, root, other) { $0.localizedStandardContains($1) }
    }

    /// Builds a call of `localizedCompare(_:)`.
    public static func build_localizedCompare<Root: StandardPredicateExpression, Other: StandardPredicateExpression>(
        _ root: Root, _ other: Other
    ) -> _BinaryCall<Root, Other, ComparisonResult> where Root.Output: StringProtocol, Other.Output: StringProtocol {
        call(.localizedCompare, root, other) { $0.localizedCompare($1) }
    }

    /// Builds a call of `caseInsensitiveCompare(_:)`.
    public static func build_caseInsensitiveCompare<
        Root: StandardPredicateExpression, Other: StandardPredicateExpression
    >(
        _ root: Root, _ other: Other
    ) -> _BinaryCall<Root, Other, ComparisonResult> where Root.Output: StringProtocol, Other.Output: StringProtocol {
        call(.caseInsensitiveCompare, root, other) { $0.caseInsensitiveCompare($1) }
    }

    /// A call of a function of two values, made of standard nodes.
    public typealias _BinaryCall<Root: PredicateExpression, Other: PredicateExpression, Output> = ExpressionEvaluate<
        _CarriedFunction<Expression<Root.Output, Other.Output, Output>>,
        Root, Other, Output
    >

    private static func call<Root: PredicateExpression, Other: PredicateExpression, Output>(
        _ kind: _PredicateOperator, _ root: Root, _ other: Other,
        _ body: @escaping (Root.Output, Other.Output) -> Output
    ) -> _BinaryCall<Root, Other, Output> {
        let carrier = PredicateCarrier<Output, Root.Output, Other.Output>(source: "\(kind)") {
            _PredicateBuilder.binary(kind, $0, $1, body)
        }
        return build_evaluate(carrier.function, root, other)
    }
}
