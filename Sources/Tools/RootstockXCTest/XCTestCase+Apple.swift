import Foundation
import Synchronization
import XCTest

// What tests commonly use of Apple's XCTest, and Linux's lacks.

// Both are by the names of the tests.
private let allowances = Mutex<[String: TimeInterval]>([:])
private let continuations = Mutex<[String: Bool]>([:])

extension XCTestCase {
    /// Stands for `continueAfterFailure`. Not for direct use.
    public var _continueAfterFailure: Bool {
        get { continuations.withLock { [name] in $0[name] } ?? true }
        set { continuations.withLock { [name] in $0[name] = newValue } }
    }

    /// The time that the test may take. Nothing enforces it, as in Xcode unless a test plan turns timeouts on.
    public var executionTimeAllowance: TimeInterval {
        get { allowances.withLock { [name] in $0[name] } ?? 600 }
        set { allowances.withLock { [name] in $0[name] = newValue } }
    }
}

/// A named part of a test.
public protocol XCTActivity {
    /// What the part is called.
    var name: String { get }
}

/// Divides tests into named parts.
public enum XCTContext {
    private struct Activity: XCTActivity {
        let name: String
    }

    /// Runs a part of a test, and returns its result.
    public static func runActivity<Result>(named name: String, block: (any XCTActivity) throws -> Result) rethrows
        -> Result
    {
        try block(Activity(name: name))
    }
}
