import SwiftData

/// Three programs that share one store. Each adds numbered entries under its name.
enum LastMonth {
    @Model final class Entry {
        var text: String
        var number: Int

        init(_ text: String, _ number: Int) {
            self.text = text
            self.number = number
        }
    }

    @Model final class Tally {
        var count = 0

        init() {}
    }
}

enum Today {
    @Model final class Entry {
        @Attribute(originalName: "text") var writer: String
        var number: Int
        var stars = 3
        @Relationship(deleteRule: .cascade, inverse: \Scan.entry) var scans = [Scan]()

        init(_ writer: String, _ number: Int) {
            self.writer = writer
            self.number = number
        }
    }

    @Model final class Scan {
        @Attribute(.externalStorage) var image: Data
        var entry: Entry?

        init(_ number: Int) { image = Sheet.image(number) }
    }

    @Model final class Tally {
        var count = 0

        init() {}
    }
}

/// The nightly job, which knows one model.
enum Job {
    @Model final class Tally {
        var count = 0

        init() {}
    }
}

/// Each transaction reads and raises the one tally, which also numbers the entry that goes with it.
func runBuild(_ name: String, count: Int, configuration: ModelConfiguration) throws {
    func loop<Tally: PersistentModel>(
        _ models: [any PersistentModel.Type], _ tally: ReferenceWritableKeyPath<Tally, Int>, _ first: () -> Tally,
        add: (Int, ModelContext) -> Void
    ) throws {
        let context = ModelContext(
            try ModelContainer(for: Schema(models + [Tally.self]), configurations: configuration))
        for _ in 0..<count {
            var number = 0
            try context.transaction {
                let row = try context.fetch(FetchDescriptor<Tally>()).first ?? first()
                context.insert(row)
                row[keyPath: tally] += 1
                number = row[keyPath: tally]
                add(number, context)
            }
            say("saved \(number)")
        }
    }
    switch name {
    case "old":
        try loop([LastMonth.Entry.self], \.count, LastMonth.Tally.init) { $1.insert(LastMonth.Entry(name, $0)) }
    case "new":
        try loop([Today.Entry.self], \.count, Today.Tally.init) { number, context in
            let entry = Today.Entry(name, number)
            entry.scans = [Today.Scan(number)]
            context.insert(entry)
        }
    default:
        try loop([], \.count, Job.Tally.init) { _, _ in }
    }
}

/// Says the tally, and each entry with its writer.
func showBuilds(configuration: ModelConfiguration) throws {
    let context = ModelContext(
        try ModelContainer(for: Today.Entry.self, Today.Tally.self, configurations: configuration))
    say("\(try context.sum(of: \Today.Tally.count))")
    for entry in try context.fetch(FetchDescriptor<Today.Entry>()) {
        let images = entry.writer == "new" ? [Sheet.image(entry.number)] : []
        say("\(entry.number) \(entry.stars == 3 && entry.scans.map(\.image) == images ? entry.writer : "torn")")
    }
}
