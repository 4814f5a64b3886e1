import SwiftData
import SwiftUI

/// An app with one screen for each family of controls, presentations and lists.
@main
struct Catalog: App {
    @AppStorage("count") private var count = 0

    var body: some Scene {
        WindowGroup("Catalog") {
            NavigationStack {
                List {
                    NavigationLink("Controls") { ControlsScreen() }
                    NavigationLink("Presentations") { PresentationsScreen() }
                    NavigationLink("Rows") { RowsScreen() }
                    NavigationLink("Table") { TableScreen() }
                    NavigationLink("Long list") { LongListScreen() }
                    NavigationLink("Window") { WindowScreen() }
                }
                .navigationTitle("Catalog")
            }
        }
        .modelContainer(for: Entry.self)
        .commands {
            SidebarCommands()
            CommandMenu("Count") {
                Button("Add one") { count += 1 }.keyboardShortcut("u")
            }
        }

        WindowGroup(id: "note", for: String.self) { $text in Text("Note: \(text ?? "")") }
        Settings { Form { Stepper("Count \(count)", value: $count) } }
    }
}

struct WindowScreen: View {
    @Environment(\.colorScheme) private var scheme
    @Environment(\.horizontalSizeClass) private var sizeClass
    @Environment(\.openWindow) private var openWindow
    @AppStorage("count") private var count = 0
    @State private var isDark = false
    @State private var last = "nothing"

    var body: some View {
        Form {
            Text("\(scheme == .dark ? "Dark" : "Light") and \(sizeClass == .compact ? "compact" : "regular")")
            Text("Counted \(count)")
            Toggle("Always dark", isOn: $isDark)
            Button("Open note") { openWindow(value: "hello") }
                .onKeyPress(.rightArrow) { .handled }
                .onKeyPress { press in
                    last = "\(press.characters) \(press.modifiers == .option)"
                    return .handled
                }
            Text("Parcel").draggable("a parcel")
            Text("Got \(last)").dropDestination(for: String.self) { items, location in
                last = "\(items.joined()) at \(Int(location.x.rounded())), \(Int(location.y.rounded()))"
                return true
            }
        }
        .preferredColorScheme(isDark ? .dark : nil)
    }
}
