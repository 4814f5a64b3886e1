// The closures run on the main thread, where apps tend to assume that they are.
extension UNUserNotificationCenter {
    /// Passes true, since a banner in the page needs no permission. Unless it is provisional, it asks the browser too.
    @preconcurrency
    public func requestAuthorization(
        options: UNAuthorizationOptions = [], completionHandler: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        Task { @MainActor in
            do {
                completionHandler(try await requestAuthorization(options: options), nil)
            } catch {
                completionHandler(false, error)
            }
        }
    }

    /// Passes how the app may notify.
    @preconcurrency
    public func getNotificationSettings(completionHandler: @escaping @Sendable (UNNotificationSettings) -> Void) {
        Task { @MainActor in completionHandler(await notificationSettings()) }
    }

    /// Passes the notifications that are waiting.
    @preconcurrency
    public func getPendingNotificationRequests(completionHandler: @escaping @Sendable ([UNNotificationRequest]) -> Void)
    {
        Task { @MainActor in completionHandler(await pendingNotificationRequests()) }
    }

    /// Passes the notifications that were delivered since the app started.
    @preconcurrency
    public func getDeliveredNotifications(completionHandler: @escaping @Sendable ([UNNotification]) -> Void) {
        Task { @MainActor in completionHandler(await deliveredNotifications()) }
    }

    /// Has no effect: there is no icon to show a number on.
    public func setBadgeCount(_ newBadgeCount: Int) async throws {}

    /// Has no effect: there is no icon to show a number on.
    @preconcurrency
    public func setBadgeCount(
        _ newBadgeCount: Int, withCompletionHandler completionHandler: (@Sendable ((any Error)?) -> Void)? = nil
    ) {
        completionHandler?(nil)
    }
}
