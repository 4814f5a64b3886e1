"""Writes an app of many screens for the build benchmark."""

from pathlib import Path

MAIN = """import SwiftData
import SwiftUI

@main struct LargeApp: App {
    var body: some Scene { WindowGroup { NavigationStack { Screen0() } }.modelContainer(for: [MODELS]) }
}
"""
MODEL = """import Foundation
import SwiftData

@Model final class EntryTHIS {
    var title = ""
    var note = ""
    var amount = 0.0
    var isDone = false
    var date = Date.now

    init(title: String) { self.title = title }

    var summary: String {
        let words = note.split(separator: " ").prefix(5).joined(separator: " ")
        return words.isEmpty ? title : "\\(title): \\(words)"
    }

    static func total(of entries: [EntryTHIS]) -> Double {
        entries.filter { !$0.isDone }.reduce(0) { $0 + $1.amount }
    }
}
"""
SCREEN = """import SwiftData
import SwiftUI

struct ScreenTHIS: View {
    @Environment(\\.modelContext) private var context
    @Query(sort: \\EntryTHIS.date) private var entries: [EntryTHIS]
    @State private var edited: EntryTHIS?
    @State private var search = ""

    private var shown: [EntryTHIS] { entries.filter { search.isEmpty || $0.title.localizedStandardContains(search) } }

    var body: some View {
        List {
            Section("Entries") {
                ForEach(shown) { entry in
                    Button {
                        edited = entry
                    } label: {
                        HStack(spacing: 8) {
                            Image(systemName: entry.isDone ? "checkmark.circle" : "circle")
                                .foregroundStyle(entry.isDone ? .green : .secondary)
                            VStack(alignment: .leading) {
                                Text(entry.summary).font(.headline)
                                if !entry.note.isEmpty {
                                    Text(entry.note).lineLimit(2).italic()
                                }
                            }
                            Spacer()
                            Text(entry.amount, format: .number)
                        }
                    }
                    .swipeActions {
                        Button("Delete", role: .destructive) { context.delete(entry) }
                    }
                }
            }
            Section {
                LabeledContent("Total", value: EntryTHIS.total(of: entries), format: .number)
                NavigationLink("Next") { ScreenNEXT() }
            }
        }
        .searchable(text: $search)
        .navigationTitle("Screen THIS")
        .toolbar {
            ToolbarItem(placement: .primaryAction) {
                Button("Add", systemImage: "plus") { context.insert(EntryTHIS(title: "New")) }
            }
        }
        .sheet(item: $edited) { EditorTHIS(entry: $0) }
    }
}

private struct EditorTHIS: View {
    @Environment(\\.dismiss) private var dismiss
    @Bindable var entry: EntryTHIS

    var body: some View {
        NavigationStack {
            Form {
                Section("Details") {
                    TextField("Title", text: $entry.title)
                    TextField("Amount", value: $entry.amount, format: .number)
                    DatePicker("Date", selection: $entry.date, displayedComponents: .date)
                    Toggle("Done", isOn: $entry.isDone)
                }
                Section("Note") {
                    TextEditor(text: $entry.note)
                        .frame(minHeight: 80)
                }
            }
            .toolbar {
                Button("Close") { dismiss() }
            }
        }
    }
}
"""


def write_app(folder: Path, lines: int) -> Path:
    """Writes at least so many lines, and returns the file of a screen in the middle."""
    count = lines // (MODEL + SCREEN).count("\n") + 1
    folder.mkdir(parents=True)
    (folder / "Main.swift").write_text(MAIN.replace("MODELS", ", ".join(f"Entry{n}.self" for n in range(count))))
    for number in range(count):
        for name, text in ("Entry", MODEL), ("Screen", SCREEN):
            source = text.replace("THIS", str(number)).replace("NEXT", str((number + 1) % count))
            (folder / f"{name}{number}.swift").write_text(source)
    return folder / f"Screen{count // 2}.swift"
