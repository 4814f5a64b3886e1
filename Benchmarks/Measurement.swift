import Foundation

/// Times the part of a run that counts, leaving out its set-up and its checks.
struct Stopwatch {
    private(set) var seconds = 0.0

    mutating func time<Result>(_ body: () throws -> Result) rethrows -> Result {
        let start = ContinuousClock.now
        defer { seconds += (ContinuousClock.now - start) / .seconds(1) }
        return try body()
    }
}

/// Two ways of doing a job, and how much longer the first may take.
struct Comparison {
    /// One run in an empty folder. It returns a checksum of the work, which both sides must agree on.
    typealias Run = (_ folder: URL, _ stopwatch: inout Stopwatch) throws -> Int

    struct Disagreement: Error { let comparison: String }

    let name: String
    let against: String
    let target: Double
    let subject: Run
    let baseline: Run

    /// The median seconds of each side. They take turns, so that both meet the same machine.
    func measure(rounds: Int) throws -> (subject: Double, baseline: Double) {
        var times: [[Double]] = [[], []]
        for _ in 0..<rounds {
            let results = try [subject, baseline].map(Self.once)
            guard results[0].checksum == results[1].checksum else { throw Disagreement(comparison: name) }
            for side in times.indices { times[side].append(results[side].seconds) }
        }
        let medians = times.map { $0.sorted()[rounds / 2] }
        return (medians[0], medians[1])
    }

    private static func once(_ run: Run) throws -> (seconds: Double, checksum: Int) {
        let folder = FileManager.default.temporaryDirectory.appending(path: "rootstock-bench-\(UUID().uuidString)")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        var stopwatch = Stopwatch()
        let checksum = try run(folder, &stopwatch)
        return (stopwatch.seconds, checksum)
    }
}
