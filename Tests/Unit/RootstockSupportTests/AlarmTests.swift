import Foundation
import RootstockSupport
import Testing

@Suite(.timeLimit(.minutes(5)))
struct AlarmTests {
    /// Ends a stream when it is released.
    private final class Witness: Sendable {
        let events: AsyncStream<String>.Continuation

        init(_ events: AsyncStream<String>.Continuation) { self.events = events }
        deinit { events.finish() }
    }

    @Test func aNewSettingReplacesTheOld() async {
        let (alarm, (stream, events)) = (Alarm(), AsyncStream<String>.makeStream())
        alarm.set(after: .seconds(3600)) { events.yield("old") }
        alarm.set(after: .milliseconds(1)) {
            events.yield("delay")
            alarm.set(for: .distantPast, on: .global()) {
                events.yield("date")
                events.finish()
            }
        }
        #expect(await stream.reduce([]) { $0 + [$1] } == ["delay", "date"])
        alarm.stop()
    }

    @Test(arguments: ["set again", "stop", "release"])
    func aWaitThatEndsEarlyHoldsNothing(ending: String) async {
        let (stream, events) = AsyncStream<String>.makeStream()
        var alarm: Alarm? = Alarm()
        alarm?.set(after: .seconds(3600)) { [witness = Witness(events)] in witness.events.yield("rang") }
        switch ending {
        case "set again": alarm?.set(after: .seconds(3600)) {}
        case "stop": alarm?.stop()
        default: alarm = nil
        }
        #expect(await stream.reduce([]) { $0 + [$1] }.isEmpty)
        withExtendedLifetime(alarm) {}
    }
}
