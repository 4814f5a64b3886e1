import RootstockFoundation
import Testing

struct DarwinNameTests {
    @Test func clocksCountSeconds() async throws {
        let before = Date.timeIntervalSinceReferenceDate
        let absolute: CFAbsoluteTime = CFAbsoluteTimeGetCurrent()
        #expect((before...Date.timeIntervalSinceReferenceDate).contains(absolute))

        let start: CFTimeInterval = CACurrentMediaTime()
        try await Task.sleep(nanoseconds: 20 * NSEC_PER_MSEC)
        #expect((0.019..<600).contains(CACurrentMediaTime() - start))
        #expect(Duration.nanoseconds(NSEC_PER_SEC) == .seconds(1))
    }

    @Test func aPoolPassesOnWhatItsClosureGivesOrThrows() {
        #expect(autoreleasepool { 7 } == 7)
        #expect(throws: CancellationError.self) { try autoreleasepool { throw CancellationError() } }
    }

    @Test func defaultsTakeKeyValueCodingsSpelling() throws {
        let suite = "test-\(UUID())"
        let defaults = try #require(UserDefaults(suiteName: suite))
        let file = URL.applicationSupportDirectory.appending(path: "\(suite).plist")
        defer { try? FileManager.default.removeItem(at: file) }
        defaults.setValue("a", forKey: "first")
        defaults.set("b", forKey: "second")
        #expect(defaults.string(forKey: "first") == "a")
        #expect(defaults.value(forKey: "second") as? String == "b")
    }

    @Test func theSecureTransformerIsRegisteredAndReversible() throws {
        #expect(ValueTransformer.valueTransformerNames().contains(.secureUnarchiveFromDataTransformerName))
        #expect(NSSecureUnarchiveFromDataTransformer.allowsReverseTransformation())
        #expect("\(ValueTransformer.transformedValueClass())" == "NSObject")
        let transformer = NSSecureUnarchiveFromDataTransformer()
        let archive = try #require(transformer.reverseTransformedValue(NSString(string: "kept")) as? Data)
        #expect(transformer.transformedValue(archive) as? String == "kept")
    }
}
