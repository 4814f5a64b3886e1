import Foundation
import Testing
@_exported import XCTest

/// The methods of one test case. Not for direct use.
public struct _TestClass {
    /// One method. Not for direct use.
    public struct Method<Case: XCTestCase> {
        fileprivate let name: String
        fileprivate let body: (Case) throws -> Void

        /// XCTest calls a synchronous method on the main thread, so it may be on the main actor.
        public static func plain(_ name: String, _ body: @escaping @MainActor (Case) throws -> Void) -> Self {
            Self(name: name) { test in
                // The test does not leave this thread.
                nonisolated(unsafe) let test = test
                try MainActor.assumeIsolated { try body(test) }
            }
        }

        /// A method that is `async`.
        public static func waiting(_ name: String, _ body: @escaping (Case) async throws -> Void) -> Self {
            let runnable = asyncTest { (test: Case) in { try await body(test) } }
            return Self(name: name) { try runnable($0)() }
        }
    }

    fileprivate let entry: XCTestCaseEntry
    /// Such as `NotesTests.StoreTests`.
    fileprivate let identifier: String

    /// Lists the methods of a class.
    public init<Case: XCTestCase>(_ type: Case.Type, _ identifier: String, _ methods: [Method<Case>]) {
        self.identifier = identifier
        entry = testCase(methods.map { method in (method.name, { (test: Case) in { try method.body(test) } }) })
    }
}

/// Runs the tests of one library, as `rootstock test` asks by the program's arguments. Not for direct use.
///
/// For XCTest those are `--xctest EVENTS TESTS`, where the second file lists the tests to run. Any others are Swift Testing's.
public func _runTests(_ classes: [_TestClass]) -> Never {
    flushEachLine()
    let arguments = CommandLine.arguments
    guard arguments.count == 4, arguments[1] == "--xctest" else { runSwiftTesting() }
    guard let events = FileHandle(forWritingAtPath: arguments[2]),
        let list = try? String(contentsOfFile: arguments[3], encoding: .utf8)
    else { exit(EX_NOINPUT) }
    let wanted = Set(list.split(separator: "\n").map(String.init))
    let entries = classes.map { type in
        (
            testCaseClass: type.entry.testCaseClass,
            allTests: type.entry.allTests.filter { wanted.contains("\(type.identifier)/\($0.0)") }
        )
    }
    let identifiers = Dictionary(classes.map { (ObjectIdentifier($0.entry.testCaseClass), $0.identifier) }) { $1 }
    let observers = [EventWriter(to: events, classes: identifiers)]
    exit(XCTMain(entries.filter { !$0.allTests.isEmpty }, arguments: [arguments[0]], observers: observers) as CInt)
}

private func runSwiftTesting() -> Never {
    Task { await Testing.__swiftPMEntryPoint() as Never }
    // The main actor's work is done by the run loop, so that timers fire as they do in an app.
    RunLoop.main.add(Timer(timeInterval: 86_400, repeats: true) { _ in }, forMode: .default)
    while true { RunLoop.main.run() }
}
