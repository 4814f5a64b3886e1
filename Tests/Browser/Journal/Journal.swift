import SwiftData
import SwiftUI

/// An app that tells on standard output what it learns of its life and its surroundings.
@main
struct Journal: App {
    @Environment(\.scenePhase) private var phase
    @UIApplicationDelegateAdaptor(_delegate: Delegate()) private var delegate

    init() {
        guard CommandLine.arguments.count > 1 else { return }
        for line in answer(to: Array(CommandLine.arguments.dropFirst())) { print(line) }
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
