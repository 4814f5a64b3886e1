import RootstockSupport
import Testing

@testable import UserNotifications

final class CenterTests {
    private final class Delegate: UNUserNotificationCenterDelegate {
        func userNotificationCenter(
            _ center: UNUserNotificationCenter, willPresent notification: UNNotification,
            withCompletionHandler completionHandler: @escaping (UNNotificationPresentationOptions) -> Void
        ) {
            completionHandler(notification.request.identifier == "quiet" ? [.list] : [.banner, .sound])
        }
    }

    private let file = URL.temporaryDirectory.appending(path: "\(UUID()).json")
    private let requests = Guarded<[Device.Request]>([])
    private let center: UNUserNotificationCenter

    init() {
        center = UNUserNotificationCenter(file: file) { [requests] request in requests.withValue { $0.append(request) }
        }
    }

    deinit { try? FileManager.default.removeItem(at: file) }

    private func add(_ name: String, after seconds: TimeInterval? = nil) async throws {
        let content = UNMutableNotificationContent()
        content.title = name
        let trigger = seconds.map { UNTimeIntervalNotificationTrigger(timeInterval: $0, repeats: false) }
        try await center.add(UNNotificationRequest(identifier: name, content: content, trigger: trigger))
    }

    private func delivered() async -> [String] {
        await withCheckedContinuation { continuation in
            center.getDeliveredNotifications { continuation.resume(returning: $0.map(\.request.identifier)) }
        }
    }

    @Test func onlyFullAuthorizationAsksTheBrowser() async throws {
        #expect(await center.notificationSettings().authorizationStatus == .notDetermined)
        #expect(try await center.requestAuthorization(options: .provisional))
        #expect(await center.notificationSettings().authorizationStatus == .provisional)
        #expect(requests.current == [])

        #expect(try await center.requestAuthorization(options: [.alert, .sound]))
        try await center.requestAuthorization(options: .provisional)
        #expect(requests.current == [.allowNotifications])
        let settings: UNNotificationSettings = await withCheckedContinuation { continuation in
            center.getNotificationSettings { continuation.resume(returning: $0) }
        }
        #expect(settings.authorizationStatus == .authorized)
        #expect([settings.alertSetting, settings.soundSetting] == [.enabled, .notSupported])
    }

    @Test func theDelegateDecidesWhatShows() async throws {
        let delegate = Delegate()
        defer { withExtendedLifetime(delegate) {} }
        center.delegate = delegate
        try await add("quiet")
        try await add("loud")
        for _ in 0..<1_500 where requests.current.isEmpty { try await Task.sleep(for: .milliseconds(20)) }
        #expect(requests.current == [.notify(title: "loud", body: "")])
        #expect(await delivered() == ["quiet", "loud"])

        center.removeDeliveredNotifications(withIdentifiers: ["quiet"])
        #expect(await delivered() == ["loud"])
        center.removeAllDeliveredNotifications()
        #expect(await delivered() == [])
    }

    @Test func pendingRequestsAreListedAndRemoved() async throws {
        func pending() async -> [String] {
            await withCheckedContinuation { continuation in
                center.getPendingNotificationRequests { continuation.resume(returning: $0.map(\.identifier)) }
            }
        }
        try await add("later", after: 3_600)
        #expect(await pending() == ["later"])
        center.removeAllPendingNotificationRequests()
        #expect(await pending() == [])
    }

    @Test func triggersTellTheirNextDates() throws {
        let before = Date.now
        let next = try #require(UNTimeIntervalNotificationTrigger(timeInterval: 90, repeats: false).nextTriggerDate())
        #expect((before + 90...Date.now + 90).contains(next))

        let day = DateComponents(timeZone: .gmt, year: 2100, month: 1, day: 1)
        let trigger = UNCalendarNotificationTrigger(dateMatching: day, repeats: false)
        #expect(trigger.nextTriggerDate() == Date(timeIntervalSince1970: 4_102_444_800))
    }
}
