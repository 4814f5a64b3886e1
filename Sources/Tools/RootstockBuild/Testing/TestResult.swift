import RootstockFoundation

/// A line of a file.
struct TestPlace: Equatable {
    let path: String
    let line: Int

    var shown: String { "\(URL(filePath: path).shown):\(line)" }
}

/// What has become of one test.
package struct TestResult: Sendable {
    enum State { case waiting, running, ended, skipped }

    struct Failure {
        let place: TestPlace?
        let message: String
    }

    /// Such as `NotesTests.StoreTests/saving()/StoreTests.swift:12:6`. XCTest's have no place at their end.
    let identifier: String
    var place: TestPlace?
    /// A suite counts only if it fails outside its tests.
    var isSuite = false
    var state = State.waiting
    var failures: [Failure] = []
    /// Those of its cases that have started and not ended.
    var runningArguments: [String] = []
    var reasonToSkip: String?
    var start = 0.0
    var seconds = 0.0

    /// Without the module and the place.
    var name: String {
        identifier.drop { $0 != "." }.dropFirst().replacing(/\/[^\/]+\.swift:\d+:\d+$/, with: "").description
    }
    var hasFailed: Bool { !failures.isEmpty }
    var skipped: TestResult { TestResult(identifier: identifier, place: place, state: .skipped) }
    var isOver: Bool { state == .ended || state == .skipped }

    /// Its failures, in the form that editors and CI read from compilers.
    var report: String {
        failures.map { failure in
            let place = (failure.place ?? place).map { "\($0.shown): " } ?? ""
            return
                "\(place)error: \(name.isEmpty ? identifier : name): \(failure.message.replacing("\n", with: "\n    "))"
        }.joined(separator: "\n")
    }
}

/// What has become of one test target.
package struct TargetResult {
    package enum Outcome {
        case ran([TestResult])
        case skipped(reason: String)
        case didNotBuild(report: String)
    }

    package let name: String
    package let outcome: Outcome

    var tests: [TestResult] {
        guard case .ran(let tests) = outcome else { return [] }
        return tests
    }

    package var hasFailed: Bool {
        guard case .didNotBuild = outcome else { return tests.contains(where: \.hasFailed) }
        return true
    }

    package var testCount: Int { tests.count }

    package var summary: String {
        switch outcome {
        case .ran(let tests): tests.isEmpty ? "no tests" : tests.summary
        case .skipped(let reason): "skipped: \(reason)"
        case .didNotBuild: "did not build"
        }
    }
}

extension [TestResult] {
    var failedCount: Int { count(where: \.hasFailed) }
    var skippedCount: Int { count { $0.state == .skipped && !$0.hasFailed } }

    var shortList: String {
        prefix(10).map(\.name).joined(separator: ", ") + (count > 10 ? " and \(count - 10) more" : "")
    }

    fileprivate var summary: String {
        let counts = [(failedCount, "failed"), (skippedCount, "skipped")].filter { $0.0 > 0 }.map { "\($0) \($1)" }
        return (["\(count - failedCount - skippedCount) of \(count) passed"] + counts).joined(separator: ", ")
    }
}

extension [TargetResult] {
    package var summary: String {
        let broken = count { $0.hasFailed && $0.tests.isEmpty }
        let rest = broken == 0 ? "" : ", and \(broken) \(broken == 1 ? "target" : "targets") did not build"
        return "\(Terminal.columns(map { ($0.name, $0.summary) }))\n\nTests: \(flatMap(\.tests).summary)\(rest)."
    }
}
