import RootstockCloud
import RootstockServer
import SwiftData
import Testing

/// One device that two people use in turn. Signing out waits on its thread, so these take one thread at most.
@Suite(.serialized)
struct SignOutTests {
    let cloud: TestCloud
    let device: Device
    /// Another of Ada's.
    let laptop: Device

    init() async throws {
        cloud = try TestCloud()
        device = Device(cloud)
        device.startsSignedIn = false
        laptop = Device(cloud)
        for name in ["ada", "bob"] {
            _ = try cloud.cloud.addUser("\(name)@example.com", to: TestCloud.container, password: "open sesame")
        }
        try await signIn("ada")
        try device.edit { context in
            context.insert(Book("Diary", note: "SECRET"))
            context.insert(Book("Old"))
            try context.one(Book.self, "Diary").cover = .picture("SECRET")
        }
        try await syncAll(device, laptop)
    }

    private func signIn(_ name: String) async throws {
        try await device.container.signIn(email: "\(name)@example.com", password: "open sesame")
    }

    private func signOut() async throws {
        let container = try device.container
        await withCheckedContinuation { continuation in
            Thread.detachNewThread {
                container.signOut()
                continuation.resume()
            }
        }
    }

    /// The tokens from signing in, which unlike the others expire.
    private var sessions: Int {
        get throws { try cloud.cloud.credentials(of: TestCloud.container).count { $0.expires != nil } }
    }

    private func labels(on device: Device) throws -> [String] {
        try device.context.all(Book.self).map(\.label).sorted()
    }

    private func eventually(_ holds: () async throws -> Bool, at place: SourceLocation = #_sourceLocation) async throws
    {
        for _ in 0..<3_000 where try await !holds() { try await Task.sleep(for: .milliseconds(20)) }
        #expect(try await holds(), sourceLocation: place)
    }

    @Test func theTokenEndsAndNothingStaysOnTheDevice() async throws {
        #expect(try sessions == 1 && files(at: device.url, contain: "SECRET"))
        try await signOut()
        #expect(try device.contents.isEmpty && device.status.state == .signedOut)
        #expect(try !files(at: device.url, contain: "SECRET"))
        try await eventually { try sessions == 0 }

        try await signIn("bob")
        try await device.sync()
        #expect(try await cloud.records(of: "bob").isEmpty && device.contents.isEmpty)
        try await laptop.sync()
        #expect(try labels(on: laptop) == ["Diary", "Old"])
    }

    @Test func unsentChangesWaitOutOfSightForTheirOwner() async throws {
        device.intercept = { _ in throw Lost() }
        try device.edit { context in
            context.insert(Book("Unsent"))
            try context.one(Book.self, "Unsent").cover = .picture("unsent")
            try context.one(Book.self, "Diary").note = "edited"
            context.delete(try context.one(Book.self, "Old"))
        }
        let expected = try device.contents
        try await signOut()
        #expect(try device.contents.isEmpty && device.status.pendingCount == 0 && sessions == 1)

        device.quit()
        device.intercept = nil
        #expect(try await device.failedSync() == .signedOut && sessions == 0)
        try await signIn("bob")
        try device.container.erase()
        try device.edit { $0.insert(Book("Bob's")) }
        try await device.sync()
        #expect(try await cloud.records(of: "bob").count == 1 && labels(on: device) == ["Bob's"])

        try await signOut()
        try await signIn("ada")
        try await syncAll(device, laptop)
        #expect(try laptop.contents == expected && device.contents == expected && device.conflicts.isEmpty)
    }

    @Test func anotherPersonsSignInIsASignOutToo() async throws {
        try await signIn("bob")
        #expect(try device.contents.isEmpty)
        try await device.sync()
        #expect(try await cloud.records(of: "bob").isEmpty && sessions == 1)
        try await signIn("ada")
        try await device.sync()
        #expect(try device.contents == laptop.contents)
    }

    @Test func aStoreThatWasClosedIsEmptiedWhenItOpens() async throws {
        let backup = cloud.newFile()
        try device.container.backup(to: backup)
        try await signOut()
        let other = Device(cloud, url: backup)
        other.startsSignedIn = false
        other.folder = device.folder
        #expect(try other.contents.isEmpty)
    }

    @Test func dataThatTheCloudHasLostIsNotLostBySigningOut() async throws {
        let expected = try device.contents
        try await cloud.purge()
        #expect(try await device.failedSync() == .zoneDeleted)
        try await signOut()
        #expect(try device.contents.isEmpty)
        try await signIn("ada")
        #expect(try await device.failedSync() == .zoneDeleted && device.contents == expected)
    }

    @Test func unsavedChangesNeverReachTheNextPerson() async throws {
        let other = ModelContext(try device.container)
        other.insert(Book("Unsaved"))
        try await signOut()
        try await signIn("bob")
        try other.save()
        try await device.sync()
        #expect(try labels(on: device) == [])
    }
}
