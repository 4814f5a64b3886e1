import RootstockFoundation

/// Results in the XML format that CI services read.
package struct JUnitReport {
    private let results: [TargetResult]

    package init(_ results: [TargetResult]) { self.results = results }

    package var text: String {
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + Self.element("testsuites", [:], results.map(Self.suite)) + "\n"
    }

    /// A target that has not run shows as one test of its name.
    private static func suite(_ target: TargetResult) -> String {
        var counts = (failures: target.tests.failedCount, errors: 0, skipped: target.tests.skippedCount)
        var cases = target.tests.map { testCase($0, in: target.name) }
        let whole: KeyValuePairs = ["classname": target.name, "name": target.name]
        switch target.outcome {
        case .ran:
            break
        case .skipped(let reason):
            counts.skipped = 1
            cases = [element("testcase", whole, [element("skipped", ["message": reason])])]
        case .didNotBuild(let report):
            counts.errors = 1
            cases = [
                element("testcase", whole, [element("error", ["message": "It did not build."], [escaped(report)])])
            ]
        }
        return element(
            "testsuite",
            [
                "name": target.name, "tests": "\(cases.count)", "failures": "\(counts.failures)",
                "errors": "\(counts.errors)",
                "skipped": "\(counts.skipped)", "time": seconds(target.tests.map(\.seconds).reduce(0, +)),
            ], cases)
    }

    private static func testCase(_ test: TestResult, in target: String) -> String {
        let parts = test.name.matches(of: /(?:`[^`]*`|[^\/])+/).map { String($0.0) }
        let failure = test.failures.first.map { element("failure", ["message": $0.message], [escaped(test.report)]) }
        let details =
            failure ?? (test.state == .skipped ? element("skipped", ["message": test.reasonToSkip ?? ""]) : nil)
        return element(
            "testcase",
            [
                "classname": ([target] + parts.dropLast()).joined(separator: "."), "name": parts.last ?? target,
                "file": test.place.map { URL(filePath: $0.path).shown } ?? "", "time": seconds(test.seconds),
            ], [details].compactMap(\.self))
    }

    private static func seconds(_ value: Double) -> String { "\((value * 1_000).rounded() / 1_000)" }

    private static func element(_ name: String, _ attributes: KeyValuePairs<String, String>, _ children: [String] = [])
        -> String
    {
        let start = ([name] + attributes.map { "\($0)=\"\(escaped($1))\"" }).joined(separator: " ")
        return children.isEmpty ? "<\(start)/>" : "<\(start)>\n\(children.joined(separator: "\n"))\n</\(name)>"
    }

    /// XML has no way to write most control characters.
    private static func escaped(_ text: String) -> String {
        text.unicodeScalars.map { scalar in
            switch scalar {
            case "&", "<", ">", "\"", "\n", "\r", "\t": "&#\(scalar.value);"
            case "\0"..<" ", "\u{FFFE}", "\u{FFFF}": "\u{FFFD}"
            default: String(scalar)
            }
        }.joined()
    }
}
