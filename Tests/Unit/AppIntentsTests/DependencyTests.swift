import AppIntents
import Testing

struct DependencyTests {
    private let manager = AppDependencyManager()

    @Test func aDependencyIsMadeOnceWhenItIsFirstRead() {
        let made = Journal()
        manager.add {
            made.add("made")
            return Journal()
        }
        let first = AppDependency<Journal>(manager: manager)
        #expect(made.entries == [])
        #expect(first.wrappedValue === AppDependency<Journal>(manager: manager).wrappedValue)
        #expect(made.entries == ["made"])
    }

    @Test func keysTellDependenciesOfOneTypeApart() {
        manager.add(dependency: 1)
        manager.add(key: "other", dependency: 2)
        #expect(AppDependency<Int>(manager: manager).wrappedValue == 1)
        #expect(AppDependency<Int>(key: "other", manager: manager).wrappedValue == 2)
        #expect(AppDependency(key: "absent", manager: manager, default: 3).wrappedValue == 3)
    }

    @Test func aQueryHasDependenciesToo() {
        struct Prices: DynamicOptionsProvider {
            @Dependency(key: "price", default: 4) var price: Int

            func results() -> [Int] { [price] }
        }
        #expect(Prices().results() == [4])
    }

    @Test func aCallWaitsForItsDependenciesOrNamesWhatIsMissing() async throws {
        struct Greet: AppIntent {
            static let title: LocalizedStringResource = "Greet"
            static let manager = AppDependencyManager()

            @Dependency(manager: Greet.manager) var greeting: String

            func perform() -> some ReturnsValue<String> { .result(value: greeting) }
        }
        let error = await #expect(throws: AppIntentError.self) { try await Greet()() }
        #expect(error?.description.contains("type String") == true)
        Greet.manager.add { @MainActor in
            await Task.yield()
            return "Hello"
        }
        #expect(try await Greet()() == "Hello")
    }
}
