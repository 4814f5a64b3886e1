import RootstockFoundation

/// The results of a target's tests so far, from the events that its runner writes as lines of JSON.
struct TestEvents {
    private(set) var results: [TestResult] = []
    private var positions: [String: Int] = [:]
    /// Stands for the tests as a whole, where a failure belongs to none.
    private let targetName: String

    init(of targetName: String, expecting tests: [TestResult]) {
        self.targetName = targetName
        for test in tests { change(test.identifier) { $0 = test } }
    }

    var unfinished: [TestResult] { results.filter { !$0.isSuite && !$0.isOver } }

    mutating func read(_ file: URL) {
        // A message may have any other kind of line break in it.
        for line in ((try? Data(contentsOf: file)) ?? Data()).split(separator: UInt8(ascii: "\n")) {
            // A crash may cut the last line short.
            let record = Document(value: try? JSONSerialization.jsonObject(with: Data(line)))
            if record["kind"].string == "test" { describe(record["payload"]) }
            if record["kind"].string == "event" { apply(record["payload"]) }
        }
    }

    /// Before another start of the runner.
    mutating func forgetWhatIsRunning() {
        for position in results.indices where results[position].state == .running { results[position].state = .waiting }
    }

    /// Ends a test, or with nil the run, for a cause that no event tells.
    mutating func fail(_ identifier: String?, at place: TestPlace? = nil, _ message: String) {
        change(identifier ?? targetName) { test in
            test.state = .ended
            let arguments =
                test.runningArguments.isEmpty ? "" : "\nArguments: \(test.runningArguments.joined(separator: " or "))"
            test.failures.append(TestResult.Failure(place: place, message: message + arguments))
        }
    }

    private mutating func describe(_ test: Document) {
        change(test["id"].string ?? targetName) { result in
            result.isSuite = test["kind"].string == "suite"
            result.place = Self.place(test["sourceLocation"])
        }
    }

    private mutating func apply(_ event: Document) {
        let time = event["instant"]["absolute"].string.flatMap(Double.init) ?? 0
        switch (event["kind"].string, event["testID"].string) {
        case ("testStarted", let test?):
            change(test) { result in
                // After a crash, a test that was under way starts again.
                if !result.isSuite, result.state == .waiting { result.failures = [] }
                result.state = .running
                result.runningArguments = []
                result.start = time
            }
        case ("testCaseStarted", let test?):
            change(test) { $0.runningArguments += event["_testCase"]["displayName"].strings }
        case ("testCaseEnded", let test?):
            change(test) { $0.runningArguments.removeAll(where: event["_testCase"]["displayName"].strings.contains) }
        case ("testEnded", let test?):
            change(test) { result in
                if result.state != .skipped { result.state = .ended }
                result.seconds = time - result.start
            }
        case ("testSkipped", let test?), ("testCancelled", let test?):
            change(test) { result in
                result.state = .skipped
                result.reasonToSkip = event["messages"].elements.first?["text"].string
            }
        case ("issueRecorded", let test):
            let issue = event["issue"]
            guard !issue["isKnown"].isTrue, issue["severity"].string != "warning" else { return }
            let arguments = event["_testCase"]["displayName"].string.flatMap { $0.isEmpty ? nil : "Arguments: \($0)" }
            let lines = event["messages"].elements.compactMap { $0["text"].string } + [arguments].compactMap(\.self)
            let failure = TestResult.Failure(
                place: Self.place(issue["sourceLocation"]), message: lines.joined(separator: "\n"))
            change(test ?? targetName) { $0.failures.append(failure) }
        default:
            break
        }
    }

    private static func place(_ location: Document) -> TestPlace? {
        guard let path = location["filePath"].string, path.hasPrefix("/"), URL(filePath: path).exists else {
            return nil
        }
        return TestPlace(path: path, line: location["line"].string.flatMap { Int($0) } ?? 1)
    }

    private mutating func change(_ identifier: String, _ change: (inout TestResult) -> Void) {
        if positions[identifier] == nil {
            positions[identifier] = results.count
            results.append(TestResult(identifier: identifier, isSuite: identifier == targetName))
        }
        change(&results[positions[identifier, default: 0]])
    }
}
