import OSLog
import Testing

@Suite struct LoggerTests {
    private func output(showing disclosure: Disclosure = .unmarkedValues, _ body: (OSLog) -> Void) -> [String] {
        let lines = Recorder<String>()
        body(OSLog(label: "app:sync", disclosure: disclosure) { lines.record($0) })
        return lines.values
    }

    @Test func privateValuesAndDebugMessagesAreLeftOut() {
        func write(to log: OSLog) {
            Logger(log).debug("detail")
            Logger(log).error("\("ann", privacy: .private) took \(1.256, format: .fixed(precision: 1)) s")
        }
        #expect(output(write) == ["error [app:sync]: <private> took 1.3 s\n"])
        #expect(
            output(showing: .allValues, write) == ["debug [app:sync]: detail\n", "error [app:sync]: ann took 1.3 s\n"])
    }

    @Test func theSystemsLogGetsOnlyNumbersAndWhatIsPublic() {
        let lines = output(showing: .publicValues) { log in
            Logger(log).info("\("ann") \("bob", privacy: .public) \(3) \(true) \(255, format: .hex) \([1])")
            os_log("%@ %{public}@ %d", log: log, type: .info, "ann", "bob", 3)
        }
        #expect(
            lines == ["info [app:sync]: <private> bob 3 true ff <private>\n", "info [app:sync]: <private> bob 3\n"])
    }

    @Test func formatStrings() {
        let lines = output { os_log("%{public}@ %{private}@ %02d%% %d %d", log: $0, type: .info, "a", "b", 7, "text") }
        #expect(lines == ["info [app:sync]: a <private> 07% text %d\n"])
    }

    @Test func eachMethodWritesAtItsLevel() {
        let lines = output(showing: .allValues) { log in
            let logger = Logger(log)
            logger.trace("a")
            logger.log("b")
            logger.notice("c")
            logger.warning("d")
            logger.critical("e")
            logger.fault("f")
        }
        let levels = ["debug", "notice", "notice", "error", "fault", "fault"]
        #expect(lines == zip(levels, "abcdef").map { "\($0) [app:sync]: \($1)\n" })
    }

    @Test func aLogTellsWhatItWrites() {
        let log = OSLog(label: "", disclosure: .unmarkedValues) { _ in }
        #expect([.debug, .info].map(Logger(log).isEnabled) == [false, true])
        #expect(!OSLog.disabled.isEnabled(type: .fault))
        #expect(OSLog(subsystem: "app", category: OSLog.Category.pointsOfInterest).isEnabled(type: .error))
    }

    @Test func valuesArePaddedAndMasked() {
        let lines = output {
            Logger($0).info(
                "\("a", align: .left(columns: 3))|\("b", align: .right(columns: 3)) \(1, privacy: .sensitive(mask: .none))"
            )
        }
        #expect(lines == ["info [app:sync]: a  |  b <private>\n"])
    }
}
