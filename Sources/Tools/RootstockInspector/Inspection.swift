import RootstockData
import RootstockStoreTools
import RootstockUI

/// The store that all windows show. It is open for reading only.
@MainActor @Observable
final class Inspection {
    private let path: String
    private var store: Result<BareStore, any Error>

    init(path: String) throws {
        self.path = path
        store = .success(try Self.open(path))
    }

    var name: String { URL(filePath: path).lastPathComponent }

    /// Opens the file again, since its app may have migrated or replaced it. Every page then reads anew.
    func reload() { store = Result { try Self.open(path) } }

    func read<Value>(_ body: (BareStore) throws -> Value) -> Result<Value, any Error> {
        store.flatMap { store in Result { try store.snapshot { try body(store) } } }
    }

    private static func open(_ path: String) throws -> BareStore {
        let store = try BareStore(reading: path)
        try store.enableSearch()
        return store
    }
}

/// A model or row that the store no longer has.
struct Missing: LocalizedError {
    let subject: String

    var errorDescription: String? { "\(subject) is not in the store." }
}

extension BareStore {
    func existingModel(named name: String) throws -> StoredModel {
        guard let model = schema.model(named: name) else { throw Missing(subject: "The model \(name)") }
        return model
    }
}
