import RootstockUI
import Testing

/// A process has one device and one delegate, so each test has a process of its own.
struct DeviceTests {
    /// What some work asks of the device.
    @MainActor
    private static func requests(of work: @MainActor () -> Void) async -> [Device.Request] {
        var requests: [Device.Request] = []
        Device.handler = { requests.append($0) }
        work()
        await withCheckedContinuation { continuation in DispatchQueue.main.async { continuation.resume() } }
        return requests
    }

    @Test func onlySafeAddressesAreOpened() async {
        await #expect(processExitsWith: .success) {
            let page = try #require(URL(string: "https://example.com"))
            let mail = try #require(URL(string: "mailto:ada@example.com"))
            let settings = try #require(URL(string: UIApplication.openSettingsURLString))

            let requests = await Self.requests {
                var answers: [Bool] = []
                let application = UIApplication.shared
                #expect([page, settings].map(application.canOpenURL) == [true, false])
                application.open(page) { answers.append($0) }
                application.open(settings) { answers.append($0) }
                application.open(page, options: [.universalLinksOnly: true]) { answers.append($0) }
                answers.append(NSWorkspace.shared.open(mail))
                #expect(answers == [true, false, false, true])
            }
            #expect(requests == [.open(page), .open(mail)])
        }
    }

    @Test func textIsCopiedAndAnnouncedAndEditingEnds() async {
        await #expect(processExitsWith: .success) {
            let requests = await Self.requests {
                NSPasteboard.general.setString("copied", forType: NSPasteboard.PasteboardType.string)
                #expect(NSPasteboard.general.string(forType: .string) == "copied")
                NSPasteboard.general.clearContents()
                #expect(UIPasteboard.general.string == nil)
                UIAccessibility.post(notification: UIAccessibility.Notification.announcement, argument: "Saved")
                UIApplication.shared.sendAction(.resignFirstResponder, to: nil, from: nil, for: nil)
            }
            #expect(requests == [.copy("copied"), .announce("Saved"), .endEditing])
        }
    }

    @Test func aMacAppsDelegateLearnsOfTheLaunchAndTheEnd() async {
        await #expect(processExitsWith: .success) { await MacDelegate.check() }
    }

    @Test func theDevicePassesForAPhoneAndKeepsItsIdentifier() async {
        await #expect(processExitsWith: .success) {
            let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)
            defer { try? FileManager.default.removeItem(at: folder) }
            setenv("ROOTSTOCK_DATA_DIR", folder.path, 1)
            #expect(UIDevice.current.userInterfaceIdiom == UIUserInterfaceIdiom.phone)
            let identifier = try #require(UIDevice.current.identifierForVendor)
            #expect(UIDevice.current.identifierForVendor == identifier)
        }
    }
}

private final class MacDelegate: NSObject, NSApplicationDelegate {
    private var calls: [String] = []

    func applicationDidFinishLaunching(_ notification: Notification) { calls.append("launch") }
    func applicationWillTerminate(_ notification: Notification) { calls.append("end") }

    static func check() async {
        let adaptor = NSApplicationDelegateAdaptor(_delegate: MacDelegate())
        await withCheckedContinuation { continuation in DispatchQueue.main.async { continuation.resume() } }
        NotificationCenter.default.post(name: NSApplication.willTerminateNotification, object: nil)
        #expect(adaptor.wrappedValue.calls == ["launch", "end"])
    }
}
