import RootstockFoundation

/// Picks tests by any part of a name such as `NotesTests.StoreTests/saving()`, written as it is or as a regular expression.
package struct TestFilter {
    package let text: String

    package init(_ text: String) { self.text = text }

    var pattern: String {
        let literal = NSRegularExpression.escapedPattern(for: text)
        return (try? Regex(text)) == nil ? literal : "\(literal)|\(text)"
    }

    func matches(_ identifier: String) -> Bool { (try? Regex(pattern)).map(identifier.contains) ?? false }

    /// The filter with a target's name spelt as in its tests' identifiers, where it is that of its module.
    func applied(to target: Target) -> TestFilter {
        TestFilter(text.replacing(target.targetName, with: target.moduleName))
    }

    /// Whether it starts with the name of a target, so that the others need not be built.
    func names(_ target: Target) -> Bool {
        let start = applied(to: target).text.trimmingPrefix("^").prefix { $0.isLetter || $0.isNumber || $0 == "_" }
        return !text.contains("|") && start == target.moduleName
    }
}
