import RootstockFoundation

/// A generator whose sequence a failing test can name. `ROOTSTOCK_SEED` repeats one.
struct SeededGenerator: RandomNumberGenerator {
    let seed = ProcessInfo.processInfo.environment["ROOTSTOCK_SEED"].flatMap(UInt64.init) ?? .random(in: 0...999_999)
    private var count: UInt64 = 0

    mutating func next() -> UInt64 {
        count += 1
        var value = seed &+ count &* 0x9E37_79B9_7F4A_7C15
        value = (value ^ (value >> 30)) &* 0xBF58_476D_1CE4_E5B9
        value = (value ^ (value >> 27)) &* 0x94D0_49BB_1331_11EB
        return value ^ (value >> 31)
    }

    mutating func pick<Element>(_ elements: [Element]) -> Element {
        elements[Int.random(in: elements.indices, using: &self)]
    }
}

/// Collects values from any thread.
final class Recorder<Value>: @unchecked Sendable {
    // The lock guards `recorded`.
    private let lock = NSLock()
    private var recorded: [Value] = []

    var values: [Value] { lock.withLock { recorded } }

    func record(_ value: Value) {
        lock.withLock { recorded.append(value) }
    }
}
