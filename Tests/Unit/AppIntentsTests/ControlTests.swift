import AppIntents
import RootstockTesting
import RootstockUI
import Testing

@MainActor
struct ControlTests {
    private let journal = Journal()

    @Test func aButtonPerformsItsIntent() async throws {
        let window = TestWindow {
            Button("Unset", intent: Order())
            Button("Add", systemImage: "plus", intent: Note("tapped", in: journal))
        }
        try window.tap("Unset")
        try window.tap("Add")
        try await window.wait { journal.entries == ["tapped"] }
    }

    @Test func aToggleGivesItsIntentTheNewValue() async throws {
        struct Dim: SetValueIntent {
            static let title: LocalizedStringResource = "Dim"

            @Parameter(title: "On") var value: Bool
            @Dependency var journal: Journal

            func perform() -> some IntentResult {
                journal.add("\(value)")
                return .result()
            }
        }
        let dim = Dim()
        dim.journal = journal
        let window = TestWindow { Toggle("Dim", isOn: false, intent: dim) }
        try window.tap("Dim")
        try await window.wait { journal.entries == ["true"] }
    }

    @Test func nothingOffersSiriOrShortcuts() {
        struct Shortcuts: AppShortcutsProvider {
            static var appShortcuts: [AppShortcut] {
                AppShortcut(intent: Order(), phrases: ["Order \(\.$drink) in \(.applicationName)"], shortTitle: "Order")
                AppShortcut(intent: Note(), phrases: ["Take a note in \(.applicationName)"])
            }
        }
        #expect(Shortcuts.appShortcuts.count == 2)
        let window = TestWindow {
            ShortcutsLink().shortcutsLinkStyle(.dark)
            SiriTipView(intent: Order())
        }
        #expect(window.texts == [])
    }
}
