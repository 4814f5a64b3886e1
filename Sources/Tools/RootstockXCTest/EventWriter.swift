import Foundation
import XCTest

/// Writes what XCTest does as lines of JSON, in the format of Swift Testing's event stream, so that one reader serves both.
final class EventWriter: XCTestObservation {
    private let file: FileHandle
    /// The identifier of each class of tests.
    private let classes: [ObjectIdentifier: String]

    init(to file: FileHandle, classes: [ObjectIdentifier: String]) {
        self.file = file
        self.classes = classes
    }

    func testCaseWillStart(_ testCase: XCTestCase) { write("testStarted", of: testCase) }

    func testCase(_ testCase: XCTestCase, didFailWithDescription text: String, inFile path: String?, atLine line: Int) {
        let issue: [String: Any] = ["sourceLocation": ["filePath": path ?? "", "line": line] as [String: Any]]
        write("issueRecorded", of: testCase, ["issue": issue, "messages": [["text": text]]])
        if !testCase._continueAfterFailure { stop(testCase) }
    }

    func testCaseDidFinish(_ testCase: XCTestCase) {
        write(testCase.testRun?.hasBeenSkipped == true ? "testSkipped" : "testEnded", of: testCase)
    }

    /// Linux cannot unwind a test, so the program ends instead, and `rootstock` starts it again for the tests that remain.
    private func stop(_ testCase: XCTestCase) {
        testCase._continueAfterFailure = true
        if Thread.isMainThread {
            testCase.tearDown()
            try? testCase.tearDownWithError()
        }
        write("testEnded", of: testCase)
        exit(EXIT_FAILURE)
    }

    private func write(_ kind: String, of test: XCTestCase, _ details: [String: Any] = [:]) {
        let method = String(test.name.split(separator: ".").last ?? "")
        var payload = details
        payload["kind"] = kind
        payload["testID"] = "\(classes[ObjectIdentifier(type(of: test))] ?? "")/\(method)"
        payload["instant"] = ["absolute": ProcessInfo.processInfo.systemUptime]
        // An event that is lost shows as a test that has not ended, which fails the run.
        guard let line = try? JSONSerialization.data(withJSONObject: ["kind": "event", "payload": payload]) else {
            return
        }
        try? file.write(contentsOf: line + [UInt8(ascii: "\n")])
    }
}
