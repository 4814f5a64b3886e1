import RootstockTesting
import RootstockUI
import Testing

@MainActor
struct MotionTests {
    private let model = Model()
    private let slow = Animation.linear(duration: 9)

    @Test func aChangeCarriesTheAnimationOfItsTransaction() {
        let window = Window { Observing { Text("\(model.number)") } }
        func animation(of change: () -> Void) -> Animation? {
            window.graph.animation = nil
            change()
            window.graph.update()
            return window.graph.animation
        }
        let number = Bindable(model).number
        var muted = Transaction(animation: slow)
        muted.disablesAnimations = true
        #expect(animation { withAnimation(slow) { model.number = 1 } } == slow)
        #expect(animation { withTransaction(muted) { model.number = 2 } } == nil)
        #expect(animation { number.animation(slow).wrappedValue = 3 } == slow)
        #expect(animation { number.transaction(Transaction(animation: slow)).wrappedValue = 4 } == slow)
    }

    @Test func phasesGoRoundOnceForEachTrigger() async throws {
        let log = Log()
        let window = TestWindow {
            Observing {
                EmptyView().phaseAnimator(["a", "b", "c"], trigger: model.flag) { _, phase in
                    Text(phase).onChange(of: phase) { log.add(phase) }
                } animation: { _ in
                    nil
                }
            }
        }
        model.flag = true
        var seen: [String] = []
        try await window.wait {
            seen += log.take()
            return seen.count == 3
        }
        #expect(seen == ["b", "c", "a"])
    }

    @Test func phasesWithoutATriggerStartByThemselves() async throws {
        var seen: Set<String> = []
        let window = TestWindow {
            PhaseAnimator(["a", "b"]) { phase in Text(phase).onChange(of: phase) { seen.insert(phase) } }
        }
        defer { window.close() }
        // Beside other tests, the main actor may be busy for longer than a phase lasts.
        try await window.wait(timeout: .seconds(120)) { seen.contains("b") }
    }

    @Test func schedulesStartAtTheirLastDateThatHasPassed() {
        func seconds(_ schedule: some TimelineSchedule, mode: TimelineSchedule.Mode = .normal) -> [Double] {
            let entries = schedule.entries(from: Date(timeIntervalSinceReferenceDate: 130), mode: mode)
            return entries.prefix(2).map(\.timeIntervalSinceReferenceDate)
        }
        let start = Date(timeIntervalSinceReferenceDate: 5)
        #expect(seconds(.everyMinute) == [120, 180])
        #expect(seconds(.periodic(from: start, by: 50)) == [105, 155])
        #expect(seconds(.explicit([start, start + 1])) == [5, 6])
    }

    @Test func aTimelineShowsEachDateInTurn() async throws {
        let dates = [Date.distantPast, Date.now + 0.05]
        let window = TestWindow { TimelineView(.explicit(dates)) { Text($0.date == dates[1] ? "later" : "earlier") } }
        try await window.wait { window.texts == ["later"] }
    }
}
