import Combine
import Testing

/// A scheduler whose time passes only when a test says so.
private final class ManualScheduler: Scheduler {
    typealias Time = DispatchQueue.SchedulerTimeType

    private(set) var now = DispatchQueue.main.now
    let minimumTolerance: Time.Stride = 0
    private(set) var options: Set<String?> = []
    private var waiting: [(due: Time, action: () -> Void)] = []

    func schedule(options: String?, _ action: @escaping () -> Void) {
        schedule(after: now, tolerance: 0, options: options, action)
    }

    func schedule(after date: Time, tolerance: Time.Stride, options: String?, _ action: @escaping () -> Void) {
        self.options.insert(options)
        waiting.append((date, action))
    }

    func advance(by seconds: Double) {
        now = now.advanced(by: .seconds(seconds))
        while let index = waiting.firstIndex(where: { $0.due <= now }) { waiting.remove(at: index).action() }
    }
}

struct SchedulerTests {
    private let scheduler = ManualScheduler()
    private let source = PassthroughSubject<Int, Fault>()

    @Test func receivingWaitsForTheScheduler() {
        let transcript = Transcript(Just(1).receive(on: scheduler, options: "urgent"))
        #expect(transcript.text == "")
        scheduler.advance(by: 0)
        #expect(transcript.text == "1 end")
        #expect(scheduler.options == ["urgent"])
    }

    @Test func aDelayHoldsEachEvent() {
        let transcript = Transcript(Just(1).delay(for: 2, scheduler: scheduler, options: "urgent"))
        scheduler.advance(by: 1.5)
        #expect(transcript.text == "")
        scheduler.advance(by: 1)
        #expect(transcript.text == "1 end")
        #expect(scheduler.options == ["urgent"])
    }

    @Test func debouncingPassesItsOptionsOn() {
        let transcript = Transcript(source.debounce(for: 2, scheduler: scheduler, options: "urgent"))
        source.send(1)
        source.send(2)
        scheduler.advance(by: 3)
        #expect(transcript.text == "2")
        #expect(scheduler.options == ["urgent"])
    }

    @Test func aTimeoutStartsAgainWithEachValue() {
        let transcript = Transcript(source.timeout(2, scheduler: scheduler, options: "urgent") { .second })
        source.send(1)
        scheduler.advance(by: 1.5)
        scheduler.advance(by: 1.5)
        #expect(transcript.text == "1")
        scheduler.advance(by: 1)
        #expect(transcript.text == "1 failure(second)")
        #expect(scheduler.options == ["urgent"])
    }

    @Test func smallUnits() {
        #expect(DispatchQueue.SchedulerTimeType.Stride.microseconds(500_000).timeInterval == 0.5)
        #expect(DispatchQueue.SchedulerTimeType.Stride.nanoseconds(250_000_000).timeInterval == 0.25)
    }

    @Test func theSystemsSchedulersRunWorkOnTheirOwnQueues() async {
        let operations = OperationQueue()
        let isOnOperations = await withCheckedContinuation { continuation in
            operations.schedule(options: OperationQueue.SchedulerOptions?.none) {
                continuation.resume(returning: OperationQueue.current === operations)
            }
        }
        #expect(isOnOperations)

        let queue = DispatchQueue(label: "test")
        let key = DispatchSpecificKey<String>()
        queue.setSpecific(key: key, value: "own")
        let mark = await withCheckedContinuation { continuation in
            queue.schedule { continuation.resume(returning: DispatchQueue.getSpecific(key: key)) }
        }
        #expect(mark == "own")
    }
}
