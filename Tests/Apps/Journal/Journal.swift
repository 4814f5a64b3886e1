import SwiftData
import SwiftUI
import UserNotifications
import os

/// An app that tells on standard output what it learns of its life and its surroundings.
@main
struct Journal: App {
    @Environment(\.scenePhase) private var phase
    @UIApplicationDelegateAdaptor(_delegate: Delegate()) private var delegate

    init() {
        if ProcessInfo.processInfo.environment["REMINDS"] != nil { Task { try await remind() } }
        let question = Array(CommandLine.arguments.dropFirst())
        switch question.first {
        case nil: return
        case "log": Logger().info("\("Ada") is \(36)")
        case "words": for line in words() { print(line) }
        default: for line in answer(to: question) { print(line) }
        }
        exit(EXIT_SUCCESS)
    }

    var body: some Scene {
        WindowGroup {
            NavigationStack { Home() }
        }
        .modelContainer(for: Entry.self)
        .onChange(of: phase) { print("app \(phase)") }
    }
}

/// What the formatters that Rootstock adds or replaces write.
private func words() -> [String] {
    let (length, mass, energy) = (LengthFormatter(), MassFormatter(), EnergyFormatter())
    (length.unitStyle, mass.unitStyle, energy.unitStyle) = (.long, .long, .long)
    var name = PersonNameComponents()
    (name.givenName, name.familyName) = ("Béla", "Bartók")
    return [
        length.string(fromMeters: 5_000), mass.string(fromValue: 2, unit: .kilogram),
        energy.string(fromValue: 3, unit: .joule),
        ByteCountFormatter.string(fromByteCount: 1_500_000, countStyle: .file),
        String(localized: "\(2.5, specifier: "%.2f")"), name.formatted(),
    ]
}

@MainActor
private func remind() async throws {
    let center = UNUserNotificationCenter.current()
    for number in 1...12 {
        let content = UNMutableNotificationContent()
        content.title = "Reminder \(number)"
        try await center.add(UNNotificationRequest(identifier: "\(number)", content: content, trigger: nil))
    }
    while await center.deliveredNotifications().count < 12 { try await Task.sleep(for: .milliseconds(10)) }
    print("reminded")
}

@Model
final class Entry {
    var text: String

    init(_ text: String) { self.text = text }
}

final class Delegate: UIResponder, UIApplicationDelegate {
    func applicationDidEnterBackground(_ application: UIApplication) {
        let task = application.beginBackgroundTask()
        Task {
            try? await Task.sleep(for: .milliseconds(300))
            print("background task finished")
            application.endBackgroundTask(task)
        }
    }

    // Without a line's end, this stays in the buffer until something flushes it.
    func applicationWillTerminate(_ application: UIApplication) { print("will terminate", terminator: "") }
}

struct Home: View {
    @Environment(\.modelContext) private var context
    @Environment(\.scenePhase) private var phase
    @Query private var entries: [Entry]
    @SceneStorage("draft") private var draft = ""
    @State private var due = Date(timeIntervalSince1970: 1_772_672_400)
    @State private var isImporting = false
    @State private var file: URL?

    var body: some View {
        Form {
            Text(verbatim: "Entries: \(entries.map(\.text).sorted().joined(separator: ","))")
            TextField("Draft", text: $draft)
            Button("Add") { context.insert(Entry("added")) }
            Button("Add and Hang") {
                context.insert(Entry("added"))
                print("hanging")
                while true { sleep(1) }
            }
            Button("Quit") { NSApp.terminate(nil) }
            Text(verbatim: "Due: \(describe(due))")
            DatePicker("Due", selection: $due)
            Text(verbatim: "Stored: \(due.ISO8601Format())")
            Button("Import") { isImporting = true }
            if let file {
                Text(verbatim: "File: \(file.path)")
                UIImage(contentsOfFile: file.path).map { Image(uiImage: $0).accessibilityLabel("Imported") }
            }
            NavigationLink("Pages") { Pages() }
        }
        .fileImporter(isPresented: $isImporting, allowedContentTypes: [.item]) { file = try? $0.get() }
        .onChange(of: phase) {
            print("window \(phase)")
            if phase == .background, !draft.isEmpty { context.insert(Entry(draft)) }
        }
    }
}

struct Pages: View {
    @State private var shown: [String] = []

    var body: some View {
        ScrollViewReader { proxy in
            ViewThatFits {
                Color.red.frame(width: 5_000, height: 10).onAppear { shown.append("wide") }
                Text("Narrow").onAppear { shown.append("narrow") }
            }
            Text(verbatim: "Shown: \(shown.joined(separator: ","))")
            Button("Far") { withAnimation { proxy.scrollTo(4_000) } }
            List(0..<5_000, id: \.self) { Text(verbatim: "Page \($0)") }
        }
    }
}
