import SwiftData

func dataComparisons(count: Int) -> [Comparison] {
    let samples = ContactValues.samples(count)

    func insert(_ samples: ArraySlice<ContactValues>, in folder: URL, _ stopwatch: inout Stopwatch) throws {
        let context = try ModelContext(for: Contact.self, in: folder)
        try stopwatch.time {
            for values in samples { context.insert(Contact(values)) }
            try context.save()
        }
    }

    func insertByHand(in folder: URL, _ stopwatch: inout Stopwatch) throws {
        let store = try HandWrittenStore(in: folder)
        try stopwatch.time { try store.insert(samples) }
    }

    func fetch(in folder: URL, _ stopwatch: inout Stopwatch) throws -> Int {
        let context = try ModelContext(for: Contact.self, in: folder)
        // Both sides free their results off the clock.
        return try stopwatch.time {
            let contacts = try context.fetch(FetchDescriptor<Contact>())
            return (contacts: contacts, sum: contacts.reduce(0) { $0 + $1.values.checksum })
        }.sum
    }

    func fetchByHand(in folder: URL, _ stopwatch: inout Stopwatch) throws -> Int {
        let store = try HandWrittenStore(in: folder)
        return try stopwatch.time {
            let contacts = try store.fetch()
            return (contacts: contacts, sum: contacts.reduce(0) { $0 + $1.checksum })
        }.sum
    }

    func append(_ count: Int, in folder: URL, _ stopwatch: inout Stopwatch) throws -> Int {
        let context = try ModelContext(for: Topic.self, in: folder)
        let topic = Topic()
        context.insert(topic)
        try context.save()
        try stopwatch.time {
            for number in 0..<count { topic.messages.append(Message(number: number)) }
            try context.save()
        }
        return try context.fetchCount(FetchDescriptor<Message>())
    }

    /// Runs a job in ten stores of its own, each with a tenth of the models.
    func inTenths(_ job: @escaping (_ range: Range<Int>, URL, inout Stopwatch) throws -> Int) -> Comparison.Run {
        { folder, stopwatch in
            try (0..<10).reduce(0) { sum, part in
                try sum
                    + job(part * count / 10..<(part + 1) * count / 10, folder.appending(path: "\(part)"), &stopwatch)
            }
        }
    }

    func insertAndCheck(_ range: Range<Int>, in folder: URL, _ stopwatch: inout Stopwatch) throws -> Int {
        try insert(samples[range], in: folder, &stopwatch)
        var unused = Stopwatch()
        return try fetch(in: folder, &unused)
    }

    let tenths = "ten times a tenth"
    return [
        Comparison(
            name: "create, insert and save", against: "by hand", target: 3,
            subject: { try insertAndCheck(samples.indices, in: $0, &$1) },
            baseline: { folder, stopwatch in
                try insertByHand(in: folder, &stopwatch)
                var unused = Stopwatch()
                return try fetchByHand(in: folder, &unused)
            }),
        Comparison(
            name: "fetch and read every attribute", against: "by hand", target: 2,
            subject: { folder, stopwatch in
                var unused = Stopwatch()
                try insert(samples[...], in: folder, &unused)
                return try fetch(in: folder, &stopwatch)
            },
            baseline: { folder, stopwatch in
                var unused = Stopwatch()
                try insertByHand(in: folder, &unused)
                return try fetchByHand(in: folder, &stopwatch)
            }),
        // Linear work gives 1, and quadratic work 10.
        Comparison(
            name: "growth of inserts", against: tenths, target: 1.5,
            subject: { try insertAndCheck(samples.indices, in: $0, &$1) }, baseline: inTenths(insertAndCheck)),
        Comparison(
            name: "growth of appends to one array", against: tenths, target: 1.5,
            subject: { try append(count, in: $0, &$1) }, baseline: inTenths { try append($0.count, in: $1, &$2) }),
    ]
}
