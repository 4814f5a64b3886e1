import Combine
import Testing

private struct Problem: Error, Equatable {}

private final class Recorder<Value> {
    private(set) var values: [Value] = []
    private(set) var isEnded = false
    private var subscription: AnyCancellable?

    init<Failure>(_ publisher: some Publisher<Value, Failure>) {
        subscription = publisher.sink { [weak self] _ in
            self?.isEnded = true
        } receiveValue: { [weak self] in
            self?.values.append($0)
        }
    }
}

@MainActor
private final class Basket: ObservableObject {
    @Published var count = 1
    @Published var note: String?
    @Published private(set) var doubled = 0

    init() { $count.map { $0 * 2 }.assign(to: &$doubled) }
}

@MainActor
struct PublisherTests {
    @Test func publishedPropertiesAnnounceBeforeTheyChange() {
        let basket = Basket()
        let before = Recorder(basket.objectWillChange.map { basket.note })
        let counts = Recorder(basket.$count)
        basket.note = "eggs"
        #expect(before.values == [nil])
        basket.count += 2
        #expect(counts.values == [1, 3])
        #expect(basket.doubled == 6)
        #expect(before.values.count == 3)
    }

    @Test func anObjectThatAssignsToItselfIsReleased() {
        weak var released: Basket?
        do {
            let basket = Basket()
            released = basket
            basket.objectWillChange.send()
        }
        #expect(released == nil)
    }

    @Test func releasingTheCancellableEndsTheSubscription() {
        let subject = CurrentValueSubject<Int, Never>(1)
        var (seen, cancels, bag) = ([Int](), 0, Set<AnyCancellable>())
        subject.handleEvents(receiveCancel: { cancels += 1 }).sink { seen.append($0) }.store(in: &bag)
        subject.value = 2
        bag.removeAll()
        subject.send(3)
        #expect(seen == [1, 2])
        #expect(cancels == 1)
    }

    @Test func operatorsAgreeWithSequences() {
        let numbers = [1, 1, 2, 3, 3, 4].publisher
        #expect(Recorder(numbers.removeDuplicates().dropFirst().scan(0, +)).values == [2, 5, 9])
        #expect(Recorder(numbers.collect(4)).values == [[1, 1, 2, 3], [3, 4]])
        #expect(Recorder(numbers.last().prepend(0).append(9)).values == [0, 4, 9])
        #expect(Recorder(numbers.allSatisfy { $0 < 4 }).values == [false])
        #expect(Recorder((1...).publisher.first { $0 > 5 }).values == [6])
        #expect(Recorder(numbers.prefix(2).flatMap { [$0, -$0].publisher }).values == [1, -1, 1, -1])
    }

    @Test func publishersCombine() {
        let (a, b) = (PassthroughSubject<Int, Never>(), PassthroughSubject<Int, Never>())
        let latest = Recorder(Publishers.CombineLatest(a, b).map(+))
        let (zipped, merged) = (Recorder(a.zip(b).map(+)), Recorder(a.merge(with: b)))
        let switched = Recorder(a.map { value in b.map { $0 * value } }.switchToLatest())
        a.send(1)
        a.send(2)
        b.send(10)
        b.send(completion: .finished)
        #expect((latest.values, zipped.values, merged.values, switched.values) == ([12], [11], [1, 2, 10], [20]))
        #expect(zipped.isEnded && !merged.isEnded)
    }

    @Test func failuresAreRetriedAndReplaced() {
        var attempts = 0
        let flaky = Deferred {
            Future<Data, Problem> { promise in
                attempts += 1
                promise(attempts < 3 ? .failure(Problem()) : .success(Data("[7]".utf8)))
            }
        }
        #expect(Recorder(flaky.replaceError(with: Data())).values == [Data()])
        #expect(Recorder(flaky.retry(1).decode(type: [Int].self, decoder: JSONDecoder())).values == [[7]])
    }

    @Test func aSubscriberGetsOnlyWhatItAsksFor() {
        final class Slow: Subscriber {
            var (values, subscription) = ([Int](), (any Subscription)?.none)
            func receive(subscription: any Subscription) { self.subscription = subscription }
            func receive(completion: Subscribers.Completion<Never>) {}
            func receive(_ input: Int) -> Subscribers.Demand {
                values.append(input)
                return .none
            }
        }
        let slow = Slow()
        [1, 2, 3].publisher.subscribe(slow)
        slow.subscription?.request(.max(2))
        #expect(slow.values == [1, 2])
    }

    @Test func debounceKeepsTheLastOfABurst() async {
        let burst = ["a", "ab", "abc"].publisher.append(Empty(completeImmediately: false))
        var seen: [String] = []
        for await text in burst.debounce(for: .milliseconds(20), scheduler: RunLoop.main).first().values {
            seen.append(text)
        }
        for await text in burst.throttle(for: 0.5, scheduler: DispatchQueue.main, latest: true).prefix(2).values {
            seen.append(text)
        }
        #expect(seen == ["abc", "a", "abc"])
    }

    @Test func aTimerTicksWhileItHasSubscribers() async {
        var ticks: [Date] = []
        for await date in Timer.publish(every: 0.01, on: .main, in: .common).autoconnect().prefix(3).values {
            ticks.append(date)
        }
        #expect(ticks.count == 3 && ticks == ticks.sorted())
    }

    @Test func notificationsAreFilteredBySender() {
        let (center, name, sender) = (NotificationCenter(), Notification.Name("changed"), Basket())
        let seen = Recorder(center.publisher(for: name, object: sender))
        center.post(name: name, object: Basket())
        center.post(name: name, object: sender)
        #expect(seen.values.count == 1)
    }
}
