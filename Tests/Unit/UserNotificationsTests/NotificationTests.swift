import Testing

@testable import UserNotifications

final class NotificationTests {
    private let file = URL.temporaryDirectory.appending(path: "\(UUID()).json")

    deinit { try? FileManager.default.removeItem(at: file) }

    private func request(_ name: String, _ trigger: UNNotificationTrigger?) -> UNNotificationRequest {
        let content = UNMutableNotificationContent()
        content.title = name
        content.userInfo = ["id": 7]
        return UNNotificationRequest(identifier: name, content: content, trigger: trigger)
    }

    @Test func aDueNotificationIsShownAndACancelledOneIsNot() async throws {
        let (shown, continuation) = AsyncStream.makeStream(of: Device.Request.self)
        let center = UNUserNotificationCenter(file: file) { continuation.yield($0) }
        try await center.add(request("cancelled", UNTimeIntervalNotificationTrigger(timeInterval: 60, repeats: false)))
        try await center.add(request("soon", UNTimeIntervalNotificationTrigger(timeInterval: 0.05, repeats: false)))
        center.removePendingNotificationRequests(withIdentifiers: ["cancelled"])
        #expect(await shown.first { _ in true } == .notify(title: "soon", body: ""))
        #expect(await center.pendingNotificationRequests().isEmpty)
        #expect(await center.deliveredNotifications().map(\.request.identifier) == ["soon"])
    }

    @Test func requestsOutlastARestart() async throws {
        let daily = UNCalendarNotificationTrigger(dateMatching: DateComponents(hour: 9), repeats: true)
        let past = UNCalendarNotificationTrigger(
            dateMatching: DateComponents(year: 2001, month: 1, day: 1), repeats: false)
        for trigger in [daily, daily] {
            try await UNUserNotificationCenter(file: file) { _ in }.add(request("daily", trigger))
        }
        let center = UNUserNotificationCenter(file: file) { _ in }
        try await center.add(request("past", past))
        let pending = await center.pendingNotificationRequests()
        #expect(pending.map(\.content.title) == ["daily"])
        #expect(pending.first?.content.userInfo["id"] as? Int == 7)

        var schedule = Schedule(entries: [.init(due: .distantPast, request: request("daily", daily))])
        #expect(schedule.takeDue(at: .now).count == 1)
        #expect(schedule.entries.map { Calendar.current.component(.hour, from: $0.due) } == [9])
    }

    @Test func aTooFrequentTriggerIsRefused() async {
        let frequent = request("often", UNTimeIntervalNotificationTrigger(timeInterval: 1, repeats: true))
        let center = UNUserNotificationCenter(file: file) { _ in }
        let error = await #expect(throws: (any Error).self) { try await center.add(frequent) }
        #expect(error?.localizedDescription.contains("at least 60") == true)
    }
}
