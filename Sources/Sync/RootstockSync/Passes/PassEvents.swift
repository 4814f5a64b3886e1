import RootstockFoundation

/// Posts the start and the end of each part of a pass. A part that the pass repeats before it ends is one event.
struct PassEvents {
    private typealias Container = NSPersistentCloudKitContainer

    private let storeIdentifier: String
    private var running: [Container.Event] = []

    init(storeIdentifier: String) { self.storeIdentifier = storeIdentifier }

    mutating func begin(_ type: NSPersistentCloudKitContainer.EventType) {
        guard !running.contains(where: { $0.type == type }) else { return }
        let event = Container.Event(starting: type, storeIdentifier: storeIdentifier)
        running.append(event)
        post(event)
    }

    mutating func end(_ type: NSPersistentCloudKitContainer.EventType) {
        guard let index = running.firstIndex(where: { $0.type == type }) else { return }
        post(Container.Event(ending: running.remove(at: index), error: nil))
    }

    /// An export ends only here, since a record that the server refused is a failure too.
    mutating func endAll(failure: (any Error)?) {
        for event in running { post(Container.Event(ending: event, error: failure)) }
        running = []
    }

    private func post(_ event: Container.Event) {
        NotificationCenter.default.post(
            name: Container.eventChangedNotification, object: nil,
            userInfo: [Container.eventNotificationUserInfoKey: event])
    }
}
