import Combine
import Testing

struct OperatorTests {
    private let numbers = [1, 2, 3].publisher
    private let failing = Fail<Int, Fault>(error: .first)

    @Test func simplePublishers() {
        #expect(events(Just(1).eraseToAnyPublisher()) == "1 end")
        #expect(events(failing) == "failure(first)")
        #expect(events(Int?.some(1).publisher) == "1 end")
        #expect(events(Int?.none.publisher) == "end")
        #expect(events(Result<Int, Fault>.success(1).publisher) == "1 end")
        #expect(events(Result<Int, Fault>.failure(.second).publisher) == "failure(second)")
    }

    @Test func selecting() {
        #expect(events(numbers.filter { $0 != 2 }) == "1 3 end")
        #expect(events(["1", "x"].publisher.compactMap { Int($0) }) == "1 end")
        #expect(events([1, nil].publisher.replaceNil(with: 0)) == "1 0 end")
        #expect(events([1, 2, 1].publisher.drop { $0 < 2 }) == "2 1 end")
        #expect(events(numbers.ignoreOutput()) == "end")
        #expect(events(numbers.replaceEmpty(with: 9)) == "1 2 3 end")
        #expect(events(Empty<Int, Never>().replaceEmpty(with: 9)) == "9 end")
    }

    @Test func summing() {
        #expect(events(numbers.reduce(10, +)) == "16 end")
        #expect(events(numbers.count()) == "3 end")
        #expect(events(numbers.contains { $0 == 2 }) == "true end")
        #expect(events(numbers.contains { $0 == 4 }) == "false end")
    }

    @Test func anOperatorThatThrowsEndsTheStream() {
        func checked(_ number: Int) throws -> Int {
            guard number < 3 else { throw Fault.first }
            return number
        }
        #expect(events(numbers.tryMap { try checked($0) * 2 }) == "2 4 failure(first)")
        #expect(events(numbers.tryFilter { try checked($0) == 2 }) == "2 failure(first)")
        #expect(events(numbers.tryCompactMap { try checked($0) == 1 ? "a" : nil }) == "a failure(first)")
    }

    @Test func failuresAreChangedAndCaught() {
        #expect(events(failing.mapError { _ in Fault.second }) == "failure(second)")
        #expect(events(failing.catch { _ in Just(7) }) == "7 end")
        #expect(events(Just(1).setFailureType(to: Fault.self).append(failing)) == "1 failure(first)")
    }

    @Test func encoding() {
        func json(by encoder: some TopLevelEncoder) -> String {
            events(
                Just([1, 2]).encode(encoder: encoder).map { String(decoding: $0 as? Data ?? Data(), as: UTF8.self) })
        }
        #expect(json(by: JSONEncoder()) == "[1,2] end")
    }

    @Test func combining() {
        #expect(events(Just(0).combineLatest(numbers)) == "(0, 1) (0, 2) (0, 3) end")
        #expect(events(Publishers.CombineLatest3(numbers, Just(4), Just(5))) == "(3, 4, 5) end")
        #expect(events(Publishers.CombineLatest4(numbers, Just(4), Just(5), Just(6))) == "(3, 4, 5, 6) end")
        #expect(events(Publishers.Zip(numbers, [4, 5].publisher)) == "(1, 4) (2, 5) end")
        #expect(events(Publishers.Zip3(numbers, Just(4), Just(5))) == "(1, 4, 5) end")
        #expect(events(Publishers.Merge(numbers, Just(4))) == "1 2 3 4 end")
        #expect(events(Publishers.Merge3(Just(4), Just(5), Just(6))) == "4 5 6 end")
        #expect(events(Publishers.MergeMany([Just(4), Just(5)])) == "4 5 end")
    }

    @Test func subscribersShareOneSubscription() {
        let source = PassthroughSubject<Int, Never>()
        var count = 0
        let shared = source.handleEvents(receiveSubscription: { _ in count += 1 }).share()
        let transcripts = [Transcript(shared), Transcript(shared)]
        source.send(1)
        #expect(transcripts.map(\.text) == ["1", "1"])
        #expect(count == 1)
    }

    @Test func aConnectablePublisherWaits() {
        let connectable: Publishers.MakeConnectable = numbers.makeConnectable()
        let transcript = Transcript(connectable)
        #expect(transcript.text == "")
        connectable.connect().cancel()
        #expect(transcript.text == "1 2 3 end")
    }

    @Test func aSinkHearsASubjectUntilItIsCancelled() {
        let subject: some Subject<Void, Never> = PassthroughSubject()
        var count = 0
        let sink = Subscribers.Sink<Void, Never>(receiveCompletion: { _ in }, receiveValue: { count += 1 })
        subject.subscribe(sink)
        subject.send()
        sink.cancel()
        subject.send()
        #expect(count == 1)
        #expect(sink.combineIdentifier == CombineIdentifier(sink))
        #expect(sink.combineIdentifier != CombineIdentifier())
    }

    @Test func aFailureIsThrownAfterTheValues() async throws {
        let values: AsyncThrowingPublisher = Just(1).setFailureType(to: Fault.self).append(failing).values
        var iterator: AsyncThrowingPublisher.Iterator = values.makeAsyncIterator()
        #expect(try await iterator.next() == 1)
        await #expect(throws: Fault.first) { try await iterator.next() }
    }
}
