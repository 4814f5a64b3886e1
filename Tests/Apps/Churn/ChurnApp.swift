import SwiftData
import SwiftUI

/// The app that the tests of long life drive. Its store stays small, so whatever grows is a leak.
@main
struct ChurnApp: App {
    var body: some Scene {
        WindowGroup { NoteList() }
            .modelContainer(for: Note.self) { try? $0.get().historyLimit = 200 }
    }
}

@Model
final class Note {
    var created = Date.now
    var edits = 0
    @Relationship(deleteRule: .cascade) var remarks: [Remark] = []

    init() {}
}

@Model
final class Remark {
    var note: Note?

    init() {}
}

struct NoteList: View {
    @Environment(\.modelContext) private var context
    @Query(sort: \Note.created) private var notes: [Note]
    @State private var steps = 0
    @State private var syncs = 0

    var body: some View {
        Button("Step") {
            // Several saves, because rendering after each would make the long runs take hours.
            for number in steps * 10..<(steps + 1) * 10 {
                do { try save(number) } catch { print(error) }
            }
            steps += 1
        }
        Button("Sync") {
            Task {
                while (try? await context.container.syncNow()) == nil {}
                syncs += 1
            }
        }
        Text("\(steps) steps, \(syncs) syncs")
        List(notes) { Text("\($0.edits) edits, \($0.remarks.count) remarks") }
    }

    /// One save: mostly an edit, and now and then a new note in place of the oldest.
    private func save(_ number: Int) throws {
        let notes = try context.fetch(FetchDescriptor<Note>(sortBy: [SortDescriptor(\.created)]))
        if number % 20 == 0 || notes.isEmpty {
            for note in notes.dropLast(4) { context.delete(note) }
            let note = Note()
            context.insert(note)
            note.remarks.append(Remark())
        } else {
            notes[number % notes.count].edits += 1
        }
        try context.save()
    }
}
