import RootstockFoundation
import RootstockSupport

/// Names the tests that a run is waiting for: now and then, and when `rootstock` is told to end, as by a timeout in CI.
struct HangWatch {
    private static let interval = 30.0
    private static let current: Guarded<(@Sendable () -> [TestResult])?> = {
        Termination.beforeExit(.saving) {
            guard let results = HangWatch.current.withValue({ $0.take() })?() else { return }
            for result in results where result.hasFailed { Terminal.say(result.report) }
            Terminal.say("Stopped while running \(running(in: results)).")
        }
        return Guarded(nil)
    }()

    private let timer = DispatchSource.makeTimerSource(queue: .global())

    /// - Parameter earlier: What has come of the runner's earlier starts.
    init(events file: URL, after earlier: TestEvents) {
        let results: @Sendable () -> [TestResult] = {
            var events = earlier
            events.read(file)
            return events.results
        }
        Self.current.withValue { $0 = results }
        timer.schedule(deadline: .now() + Self.interval, repeating: Self.interval)
        timer.setEventHandler { Terminal.say("Still running \(Self.running(in: results()))…") }
        timer.resume()
    }

    func stop() {
        timer.cancel()
        Self.current.withValue { $0 = nil }
    }

    private static func running(in results: [TestResult]) -> String {
        let tests = results.filter { $0.state == .running && !$0.isSuite }
        return tests.isEmpty ? "no test" : tests.shortList
    }
}
