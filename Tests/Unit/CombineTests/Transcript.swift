import Combine

enum Fault: Error, Equatable { case first, second }

/// All that a publisher delivers, as text.
final class Transcript {
    private var events: [String] = []
    private var subscription: AnyCancellable?

    init(_ publisher: some Publisher) {
        subscription = publisher.sink { [weak self] completion in
            switch completion {
            case .finished: self?.events.append("end")
            case .failure(let error): self?.events.append("failure(\(error))")
            }
        } receiveValue: { [weak self] in
            self?.events.append("\($0)")
        }
    }

    var text: String { events.joined(separator: " ") }
}

/// What a publisher delivers at once.
func events(_ publisher: some Publisher) -> String { Transcript(publisher).text }
