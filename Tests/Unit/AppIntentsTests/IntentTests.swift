import AppIntents
import RootstockUI
import Testing

struct IntentTests {
    private func order() -> Order {
        let order = Order()
        order.drink = Drink(id: 1, name: "Tea")
        order.count = 2
        return order
    }

    @Test func parametersStartAtTheirDefaults() {
        let order = Order()
        #expect(order.size == .small)
        #expect(order.count == 1)
        #expect(order.date == nil)
        #expect(order.extras == ["milk"])
        #expect([order.$date.isOptional, order.$count.isOptional] == [true, false])
    }

    @Test func theValueTypeIsThatOfOneElement() {
        let types: [Any.Type] = [Optional<[Int]>.ValueType.self, Array<Int>.ValueType.self, Set<Int>.ValueType.self]
        #expect(types.allSatisfy { $0 == Int.self })
        #expect(Optional<[Int]>.UnwrappedType.self == [Int].self)
    }

    @Test func performingGivesAValueAndADialog() async throws {
        let result = order().perform()
        #expect(result.value == 6)
        let container = try #require(result as? IntentResultContainer<Int, Never, Never, IntentDialog>)
        #expect(container.dialog?.description == "2 Tea, Small cup")
        #expect(try await order()() == 6)
    }

    @Test func aCallNamesTheParameterThatIsNotSet() async {
        let error = await #expect(throws: AppIntentError.self) { try await Order()() }
        #expect(error?.localizedDescription.contains("\"Drink\"") == true)
        #expect(Order().$drink.needsValueError("Which one?").description == "Which one?")
        #expect(Order().$size.needsDisambiguationError(among: [.small, .large]).description.contains("2 values"))
    }

    @Test func noQuestionIsAnsweredForThePerson() async throws {
        let order = order()
        await #expect(throws: AppIntentError.self) { try await order.$date.requestValue("When?") }
        await #expect(throws: AppIntentError.self) { try await order.$size.requestDisambiguation(among: [.small]) }
        await #expect(throws: AppIntentError.self) { try await order.$count.requestConfirmation(for: 2) }
        await #expect(throws: AppIntentError.self) { try await order.requestConfirmation(dialog: "Pay?") }
        await #expect(throws: AppIntentError.self) { try await order.requestConfirmation(result: .result()) }
        await #expect(throws: AppIntentError.self) { try await order.donate() }
        try await order.requestConfirmation(conditions: .lowConfidenceSource, dialog: "Tea?")
    }

    @Test func theIntentThatAResultOpensRunsNext() async throws {
        struct Opening: OpenIntent {
            static let title: LocalizedStringResource = "Open"

            @Parameter(title: "Size", default: .large) var target: Size
            @Dependency var journal: Journal

            func perform() -> some OpensIntent & ShowsSnippetView {
                guard target == .large else { return .result() }
                journal.add("first")
                return .result(opensIntent: Note("second", in: journal)) { Text("Opened") }
            }
        }
        let opening = Opening()
        opening.journal = Journal()
        try await opening()
        #expect(opening.journal.entries == ["first", "second"])
        #expect(Opening.supportedModes == .foreground(.immediate))
    }

    @Test func anIntentDescribesItself() {
        #expect(Order.description?.categoryName == "Café")
        #expect(Note.description == nil)
        #expect(Note.isDiscoverable && !Note.openAppWhenRun)
        #expect(Note.supportedModes == IntentModes.background)
        #expect(Note.authenticationPolicy == IntentAuthenticationPolicy.alwaysAllowed)
    }

    @Test func anAddressThatIsNotOpenedIsAFailure() async throws {
        let intent = OpenURLIntent(try #require(URL(string: "javascript:void(0)")))
        await #expect(throws: AppIntentError.self) { try await intent() }
    }

    @Test func filesAndAmountsAreValues() throws {
        let url = URL.temporaryDirectory.appending(path: "\(UUID()).json")
        try Data("[]".utf8).write(to: url)
        defer { try? FileManager.default.removeItem(at: url) }
        #expect(IntentFile(fileURL: url).data == Data("[]".utf8))
        #expect(IntentFile(fileURL: url).type == .json)
        let price = IntentParameter<IntentCurrencyAmount?>(
            default: IntentCurrencyAmount(amount: 2, currencyCode: "CHF"))
        #expect(price.wrappedValue?.amount == 2)
    }
}
