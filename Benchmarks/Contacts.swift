import SwiftData

/// The five values of one row.
struct ContactValues {
    var name: String
    var email: String
    var age: Int
    var score: Double
    var joined: Date

    /// A tenth of the names are not ASCII.
    static func samples(_ count: Int) -> [Self] {
        (0..<count).map { index in
            Self(
                name: index % 10 == 0 ? "José \(index)" : "Person \(index)", email: "person\(index)@example.com",
                age: index % 90, score: Double(index) + 0.5,
                joined: Date(timeIntervalSinceReferenceDate: Double(index) + 0.25))
        }
    }

    var checksum: Int {
        name.utf8.count + email.utf8.count + age + Int(score) + Int(joined.timeIntervalSinceReferenceDate)
    }
}

@Model final class Contact {
    var name: String
    var email: String
    var age: Int
    var score: Double
    var joined: Date

    init(_ values: ContactValues) {
        name = values.name
        email = values.email
        age = values.age
        score = values.score
        joined = values.joined
    }

    var values: ContactValues { ContactValues(name: name, email: email, age: age, score: score, joined: joined) }
}

@Model final class Topic {
    @Relationship(deleteRule: .cascade) var messages: [Message] = []

    init() {}
}

@Model final class Message {
    var number: Int
    var topic: Topic?

    init(number: Int) { self.number = number }
}

extension ModelContext {
    /// A context on a store in the default configuration.
    convenience init(for type: any PersistentModel.Type, in folder: URL) throws {
        self.init(
            try ModelContainer(
                for: type, configurations: ModelConfiguration(url: folder.appending(path: "bench.store"))))
    }
}
