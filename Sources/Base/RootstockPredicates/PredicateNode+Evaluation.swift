extension PredicateLambda {
    package func evaluate(_ input: Any, given known: [PredicateNode.Known] = []) throws -> Any {
        try body.evaluate(given: known + [(parameter, input)])
    }
}

extension PredicateNode {
    /// A node whose value is supplied: a variable, or a part of the tree that SQL has read.
    package typealias Known = (node: PredicateNode, value: Any)

    /// The node's value, with Swift's order of evaluation and short circuits.
    package func evaluate(given known: [Known]) throws -> Any {
        if let supplied = known.last(where: { $0.node === self }) { return supplied.value }
        switch form {
        case .variable:
            throw PredicateError.undefinedVariable
        case .constant(let value):
            return value
        case .member(let base, let keyPath):
            return try Self.read(keyPath, of: base.evaluate(given: known))
        case .operation(let kind, let operands, let function):
            let values = try operands.map { try $0.evaluate(given: known) }
            if kind == .localizedStandardContains, let text = values[0] as? String, let part = values[1] as? String {
                return UTF8Text.with(text, part) { $0.localizedStandardContains($1) }
            }
            try kind.checkForTrap(values)
            return try function(values)
        case .and(let left, let right):
            return try left.holds(given: known) && right.holds(given: known)
        case .or(let left, let right):
            return try left.holds(given: known) || right.holds(given: known)
        case .conditional(let test, let then, let otherwise):
            return try coerced((test.holds(given: known) ? then : otherwise).evaluate(given: known), to: type)
        case .binding(let subject, let lambda, let otherwise):
            guard let value = unwrapped(try subject.evaluate(given: known)) else {
                return try coerced(otherwise.evaluate(given: known), to: type)
            }
            return try coerced(lambda.evaluate(value, given: known), to: type)
        case .iteration(_, let subject, let lambda, let loop):
            return try loop(subject.evaluate(given: known)) { try lambda.evaluate($0, given: known) }
        case .application(let lambda, let argument):
            return try coerced(lambda.evaluate(argument.evaluate(given: known), given: known), to: type)
        }
    }

    private func holds(given known: [Known]) throws -> Bool {
        try converted(evaluate(given: known))
    }

    private static func read(_ keyPath: AnyKeyPath, of base: Any) throws -> Any {
        func open<Root>(_ root: Root.Type) throws -> Any {
            guard let keyPath = keyPath as? PartialKeyPath<Root> else { throw PredicateError.invalidInput }
            return try converted(base, to: root)[keyPath: keyPath]
        }
        let root: Any.Type = Swift.type(of: keyPath).rootType
        return try open(root)
    }
}

extension _PredicateOperator {
    /// Throws where Swift would trap, because the operands come from stored data.
    fileprivate func checkForTrap(_ values: [Any]) throws {
        switch self {
        case .add, .subtract, .multiply, .divide, .remainder:
            guard let left = values.first as? any FixedWidthInteger, let right = values.last else { return }
            if overflows(left, right) { throw PredicateError.invalidInput }
        case .negate:
            guard let value = values.first as? any FixedWidthInteger else { return }
            if Self.isLeast(value) { throw PredicateError.invalidInput }
        case .range, .closedRange:
            guard let lower = values.first as? any Comparable, let upper = values.last else { return }
            if !Self.isOrdered(lower, upper) { throw PredicateError.invalidInput }
        case .element:
            guard let collection = values.first as? any RandomAccessCollection, let index = values.last else { return }
            if !Self.isValid(index, in: collection) { throw PredicateError.invalidInput }
        default:
            return
        }
    }

    private func overflows<Integer: FixedWidthInteger>(_ left: Integer, _ right: Any) -> Bool {
        guard let right = right as? Integer else { return false }
        return switch self {
        case .add: left.addingReportingOverflow(right).overflow
        case .subtract: left.subtractingReportingOverflow(right).overflow
        case .multiply: left.multipliedReportingOverflow(by: right).overflow
        default: left.dividedReportingOverflow(by: right).overflow
        }
    }

    private static func isLeast<Integer: FixedWidthInteger>(_ value: Integer) -> Bool { value == .min }

    private static func isOrdered<Bound: Comparable>(_ lower: Bound, _ upper: Any) -> Bool {
        (upper as? Bound).map { lower <= $0 } ?? true
    }

    private static func isValid<Base: RandomAccessCollection>(_ index: Any, in base: Base) -> Bool {
        if let range = index as? Range<Base.Index> {
            return range.lowerBound >= base.startIndex && range.upperBound <= base.endIndex
        }
        let last = (index as? ClosedRange<Base.Index>)?.upperBound ?? index as? Base.Index
        let first = (index as? ClosedRange<Base.Index>)?.lowerBound ?? last
        guard let first, let last else { return true }
        return first >= base.startIndex && last < base.endIndex
    }
}
