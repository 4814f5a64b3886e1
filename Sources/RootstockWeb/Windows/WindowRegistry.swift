import RootstockHTTP
import RootstockUI

/// The open windows of an app, and those whose tab may yet come back.
@MainActor
final class WindowRegistry {
    private static let patience = Duration.seconds(30 * 60)
    private static let disconnectedLimit = 32

    private let application: Application
    private let name: String
    private var windows: [String: BrowserWindow] = [:]

    init(application: Application, name: String) {
        self.application = application
        self.name = name
    }

    func connect(_ socket: WebSocket, resuming id: String?) {
        let window = id.flatMap { windows[$0] } ?? BrowserWindow(graph: application.openWindow())
        windows[window.id] = window
        window.connect(socket, appName: name)
    }

    func receive(_ message: ClientMessage, from socket: WebSocket) {
        guard let window = window(on: socket) else { return }
        if message.kind == .close { close(window) } else { window.receive(message) }
    }

    func disconnect(_ socket: WebSocket) {
        guard let window = window(on: socket) else { return }
        window.disconnect()
        closeAbandonedWindows()
        Task {
            try? await Task.sleep(for: Self.patience)
            closeAbandonedWindows()
        }
    }

    private func window(on socket: WebSocket) -> BrowserWindow? { windows.values.first { $0.socket === socket } }

    private func close(_ window: BrowserWindow) {
        windows[window.id] = nil
        window.close()
    }

    private func closeAbandonedWindows() {
        let waiting = windows.values.compactMap { window in window.disconnectedAt.map { (window: window, since: $0) } }
        for (rank, entry) in waiting.sorted(by: { $0.since > $1.since }).enumerated()
        where rank >= Self.disconnectedLimit || .now - entry.since >= Self.patience {
            close(entry.window)
        }
    }
}
