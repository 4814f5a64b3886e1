/// The values that one modifier sets. Each has its own signal, so a change runs only the bodies that read it.
final class EnvironmentScope {
    enum Outcome {
        case sameKeys
        case keysChanged
    }

    private let parent: EnvironmentScope?
    private var values: [ObjectIdentifier: (entry: any EnvironmentEntry, signal: Signal)] = [:]

    init(parent: EnvironmentScope?) { self.parent = parent }

    func entry(for key: ObjectIdentifier) -> (any EnvironmentEntry)? {
        guard let value = values[key] else { return parent?.entry(for: key) }
        value.signal.read()
        return value.entry
    }

    @MainActor
    func replaceValues(with entries: [ObjectIdentifier: any EnvironmentEntry]) -> Outcome {
        guard entries.count == values.count, entries.keys.allSatisfy({ values[$0] != nil }) else {
            values = entries.mapValues { ($0, Signal()) }
            return .keysChanged
        }
        for (key, entry) in entries {
            guard let old = values[key], !entry.isSame(as: old.entry) else { continue }
            values[key] = (entry, old.signal)
            old.signal.fire()
        }
        return .sameKeys
    }
}
