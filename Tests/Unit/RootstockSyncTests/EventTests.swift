import RootstockCloud
import RootstockSupport
import SwiftData
import Testing

/// What an app learns from the notifications of `NSPersistentCloudKitContainer`.
struct EventTests {
    private typealias Container = NSPersistentCloudKitContainer

    /// The events of a device's store during one sync.
    private func events(of device: Device) async throws -> [Container.Event] {
        let container = try device.container
        let name = try #require(container.configurations.first).name
        let store = container.storeIdentifier(forConfigurationNamed: name)
        let events = Guarded<[Container.Event]>([])
        let observer = NotificationCenter.default.addObserver(
            forName: Container.eventChangedNotification, object: nil, queue: nil
        ) { notification in
            let event = notification.userInfo?[Container.eventNotificationUserInfoKey] as? Container.Event
            if let event, event.storeIdentifier == store { events.withValue { $0.append(event) } }
        }
        defer { NotificationCenter.default.removeObserver(observer) }
        _ = try await device.failedSync()
        return events.current
    }

    @Test func eachPartStartsAndEndsAndSetupComesOnce() async throws {
        let phone = Device(try TestCloud())
        try phone.edit { $0.insert(Book("Odes")) }
        let first = try await events(of: phone)
        let types: [Container.EventType] = [.setup, .setup, .import, .import, .export, .export]
        try #require(first.map(\.type) == types)
        #expect(first.map(\.succeeded) == [false, true, false, true, false, true])
        #expect(first[0].identifier == first[1].identifier)
        #expect(first[0].endDate == nil)
        #expect(try await events(of: phone).map(\.type) == [.import, .import, .export, .export])
    }

    @Test func aFailureEndsThePartThatItStopped() async throws {
        let phone = Device(try TestCloud())
        try await phone.sync()
        phone.intercept = { _ in throw URLError(.cannotConnectToHost) }
        let events = try await events(of: phone)
        #expect(events.map(\.type) == [.import, .import])
        #expect(events.last?.succeeded == false)
        #expect([.networkFailure, .networkUnavailable].contains((events.last?.error as? CKError)?.code))
    }
}
