import RootstockSupport
import SwiftData

/// Syncing through a server in this process, on loopback.
func syncComparisons(count: Int) -> [Comparison] {
    let large = once { try SyncedPair(count: count) }
    let small = once { try SyncedPair(count: 1_000) }
    return [
        Comparison(
            name: "sync: first sync to a new device", against: "saving the same models", target: 10,
            subject: { folder, stopwatch in
                let pair = try large()
                let container = try stopwatch.time {
                    let container = try pair.device(at: folder.appending(path: "new.store"))
                    try container.syncAndWait()
                    return container
                }
                return try ModelContext(container).fetchCount(FetchDescriptor<Contact>())
            },
            baseline: { folder, stopwatch in
                let samples = ContactValues.samples(count)
                let context = try ModelContext(for: Contact.self, in: folder)
                try stopwatch.time {
                    for values in samples { context.insert(Contact(values)) }
                    try context.save()
                }
                return try context.fetchCount(FetchDescriptor<Contact>())
            }),
        Comparison(
            name: "sync: 20 edits, each to a second device", against: "in a store of 1,000", target: 1.5,
            subject: { _, stopwatch in try large().passEdits(20, &stopwatch) },
            baseline: { _, stopwatch in try small().passEdits(20, &stopwatch) }),
    ]
}

/// Two devices of one user, which both have some contacts.
private final class SyncedPair {
    private let server: BenchCloud
    private var devices: [ModelContainer] = []

    init(count: Int) throws {
        server = try BenchCloud(on: .sqlite)
        for _ in 0..<2 {
            let container = try device(at: cloudFolder.appending(path: "\(UUID()).store"))
            let context = ModelContext(container)
            for values in ContactValues.samples(devices.isEmpty ? count : 0) { context.insert(Contact(values)) }
            try context.save()
            try container.syncAndWait()
            devices.append(container)
        }
    }

    func device(at url: URL) throws -> ModelContainer {
        for (name, value) in server.variables { setenv(name, value, 1) }
        defer { for name in server.variables.keys { unsetenv(name) } }
        let configuration = ModelConfiguration(url: url, cloudKitDatabase: .private(server.address.container))
        return try ModelContainer(for: Contact.self, configurations: configuration)
    }

    /// Returns how many of the edits have arrived.
    func passEdits(_ count: Int, _ stopwatch: inout Stopwatch) throws -> Int {
        var first = FetchDescriptor<Contact>()
        first.fetchLimit = 1
        let contexts = devices.map(ModelContext.init)
        let contacts = try contexts.map { try $0.fetch(first)[0] }
        return try (0..<count).count { _ in
            try stopwatch.time {
                contacts[0].age += 1
                try contexts[0].save()
                for device in devices { try device.syncAndWait() }
            }
            return contacts[1].age == contacts[0].age
        }
    }
}

extension ModelContainer {
    fileprivate func syncAndWait() throws {
        let done = DispatchSemaphore(value: 0)
        let failure = Guarded<(any Error)?>(nil)
        Task.detached {
            do { try await self.syncNow() } catch { failure.withValue { $0 = error } }
            done.signal()
        }
        done.wait()
        if let error = failure.withValue({ $0 }) { throw error }
    }
}
