import Foundation

/// The five values of one row.
struct ContactValues {
    var name: String
    var email: String
    var age: Int
    var score: Double
    var joined: Date

    /// The family name of one contact in a hundred.
    static let searchTerm = "Whitfield"

    private static let givenNames =
        ["José", "Zoë", "Søren", "Łucja"]
        + words(
            """
            Ada Alan Amir Anna Ben Carla Chen Dara Edith Emil Farah Grace Hana Hugo Ines Ivan Jonas Kemi Lars Leila \
            Marco Maya Nadia Noah Olga Omar Paula Priya Rosa Sam Tariq Tess Uma Victor Wen Yuki
            """)
    private static let familyNames = words("Ash Black Brad Fair Green Hart Kings Mill Stan Whit").flatMap { start in
        words("bury by field ford ley more ton well wick wood").map { start + $0 }
    }

    /// Names are in no order, end in a number, and a tenth of them are not ASCII.
    init(sample index: Int) {
        let mixed = Int(truncatingIfNeeded: (UInt64(index) &* 0x9E37_79B9_7F4A_7C15) >> 32)
        name = "\(Self.givenNames[mixed % 40]) \(Self.familyNames[mixed / 40 % 100]) \(mixed / 4000 % 1000)"
        email = Self.email(of: index)
        age = index % 90
        score = Double(mixed) + 0.5
        joined = Date(timeIntervalSinceReferenceDate: Double(index) + 0.25)
    }

    init(name: String, email: String, age: Int, score: Double, joined: Date) {
        self.name = name
        self.email = email
        self.age = age
        self.score = score
        self.joined = joined
    }

    static func samples(_ count: Int) -> [Self] { (0..<count).map(Self.init(sample:)) }
    static func email(of index: Int) -> String { "person\(index)@example.com" }

    var checksum: Int {
        name.utf8.count + email.utf8.count + age + Int(score) + Int(joined.timeIntervalSinceReferenceDate)
    }

    private static func words(_ text: String) -> [String] { text.split(separator: " ").map(String.init) }
}
