import CloudKit
import SwiftUI

struct Fruit: Identifiable {
    let record: CKRecord

    var id: CKRecord.ID { record.recordID }
    var name: String { record["name"] as? String ?? "" }
    var picture: UIImage? {
        (record["picture"] as? CKAsset)?.fileURL.flatMap { try? Data(contentsOf: $0) }.flatMap { UIImage(data: $0) }
    }
}

@MainActor
final class FruitStore: ObservableObject {
    enum Order: String, CaseIterable {
        case name
        case creationDate
    }

    @Published private(set) var fruits: [Fruit] = []
    @Published private(set) var cursor: CKQueryOperation.Cursor?
    @Published private(set) var isLoaded = false
    @Published var problem: String?
    @Published var order = Order.name { didSet { fetch() } }
    @Published var wantedName = ""

    private let database = CKContainer.default().publicCloudDatabase
    /// Counts fetches, so that a slow answer cannot replace a later one.
    private var fetchCount = 0

    func start() {
        CKContainer.default().accountStatus { status, error in
            DispatchQueue.main.async {
                self.fetch()
                if status != .available { self.problem = error?.localizedDescription ?? "Sign in to add fruits." }
            }
        }
    }

    func fetch() {
        let predicate =
            wantedName.isEmpty
            ? NSPredicate(value: true) : NSPredicate(format: "name = %@", argumentArray: [wantedName])
        let query = CKQuery(recordType: "Fruits", predicate: predicate)
        query.sortDescriptors = [NSSortDescriptor(key: order.rawValue, ascending: true)]
        run(CKQueryOperation(query: query), after: [])
    }

    func fetchMore() {
        if let cursor { run(CKQueryOperation(cursor: cursor), after: fruits) }
    }

    func add(name: String, picture: Data?) {
        let record = CKRecord(recordType: "Fruits")
        record["name"] = name
        if let picture {
            let file = URL.cachesDirectory.appending(path: record.recordID.recordName)
            do { try picture.write(to: file) } catch {
                problem = error.localizedDescription
                return
            }
            record["picture"] = CKAsset(fileURL: file)
        }
        database.save(record) { _, error in self.refresh(after: error) }
    }

    func rename(_ fruit: Fruit, to name: String) {
        fruit.record["name"] = name
        database.save(fruit.record) { _, error in self.refresh(after: error) }
    }

    func delete(at offsets: IndexSet) {
        for offset in offsets {
            database.delete(withRecordID: fruits[offset].id) { _, error in self.refresh(after: error) }
        }
    }

    private nonisolated func refresh(after error: (any Error)?) {
        DispatchQueue.main.async {
            self.problem = error?.localizedDescription
            self.fetch()
        }
    }

    private func run(_ operation: CKQueryOperation, after earlier: [Fruit]) {
        fetchCount += 1
        Self.collect(from: operation) { [fetchCount] found, cursor, error in
            DispatchQueue.main.async {
                guard fetchCount == self.fetchCount else { return }
                self.fruits = earlier + found
                self.cursor = cursor
                self.isLoaded = true
                // The record type does not exist until the first fruit is saved.
                if let error, (error as? CKError)?.code != .unknownItem { self.problem = error.localizedDescription }
            }
        }
        database.add(operation)
    }

    private nonisolated static func collect(
        from operation: CKQueryOperation,
        completion: @escaping @Sendable ([Fruit], CKQueryOperation.Cursor?, (any Error)?) -> Void
    ) {
        var found: [Fruit] = []
        if #available(iOS 15, *) {
            operation.recordMatchedBlock = { _, result in
                if let record = try? result.get() { found.append(Fruit(record: record)) }
            }
            operation.queryResultBlock = { result in
                switch result {
                case .success(let cursor): completion(found, cursor, nil)
                case .failure(let error): completion([], nil, error)
                }
            }
        } else {
            operation.recordFetchedBlock = { found.append(Fruit(record: $0)) }
            operation.queryCompletionBlock = { completion(found, $0, $1) }
        }
    }
}
