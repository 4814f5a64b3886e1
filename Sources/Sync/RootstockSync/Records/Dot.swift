import RootstockWire

/// Names one edit of a record: when, and on which device. Of two edits of a field, the greater wins.
///
/// An edit's time is its device's clock, or later than every edit of the record that the device has seen. So it beats
/// what it replaces however wrong the clock is.
struct Dot: Hashable, Comparable {
    /// Stands for all writers that keep no versions, such as the console.
    static let foreignDevice: UInt64 = 0

    /// Milliseconds since 1970. Zero marks a value that nobody chose, such as a default, which yields without a conflict.
    let time: Int64
    let device: UInt64

    var date: Date { Date(wireTimestamp: time) }

    static func < (lhs: Self, rhs: Self) -> Bool { (lhs.time, lhs.device) < (rhs.time, rhs.device) }
}

/// The edits that a version of a record has taken in: for each device, the time of its latest.
struct VersionVector: Equatable {
    /// In the order of their devices.
    private(set) var dots: [Dot] = []

    var latest: Int64 { dots.lazy.map(\.time).max() ?? 0 }

    func covers(_ dot: Dot) -> Bool { dot.time <= dots.first { $0.device == dot.device }?.time ?? 0 }
    func covers(_ other: Self) -> Bool { other.dots.allSatisfy(covers) }

    mutating func add(_ dot: Dot) {
        guard !covers(dot) else { return }
        dots.removeAll { $0.device == dot.device }
        dots.insert(dot, at: dots.firstIndex { $0.device > dot.device } ?? dots.endIndex)
    }

    mutating func add(_ other: Self) { for dot in other.dots { add(dot) } }
}
