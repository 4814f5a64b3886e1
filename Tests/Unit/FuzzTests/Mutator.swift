import Foundation

/// Feeds a parser mutations of valid inputs. A crash ends the run, and leaves its input in a file.
///
/// A run is a few hundred inputs, or lasts for `ROOTSTOCK_FUZZ_SECONDS`. `ROOTSTOCK_FUZZ_SEED` chooses other inputs.
struct Mutator {
    private static let awkward: [[UInt8]] =
        [
            "0", "-1", "-0", "1e999", "0.5", "9223372036854775807", "-9223372036854775808", "18446744073709551616",
            "4294967296",
            "null", "true", "[]", "{}", "\"\"", "\\u0000", "\\ud800", "é", "e\u{301}", "👩‍👩‍👧", "\r\n", "\u{0}", "\u{FEFF}",
            "..", "/",
        ].map { Array($0.utf8) } + [[0xFF], [0xFF, 0xFF, 0xFF, 0xFF], [0x80, 0, 0, 0], [0, 0, 0, 0]]

    private var state: UInt64
    private var corpus: [[UInt8]]
    private let seedCount: Int
    private let name: String

    init(_ name: String, seeds: [Data]) {
        self.name = name
        corpus = seeds.map(Array.init)
        seedCount = seeds.count
        state = ProcessInfo.processInfo.environment["ROOTSTOCK_FUZZ_SEED"].flatMap(UInt64.init) ?? 1
    }

    init(_ name: String, texts: [String]) { self.init(name, seeds: texts.map { Data($0.utf8) }) }

    /// - Parameter parse: Returns whether the input was accepted, which makes it a start for further mutations.
    /// - Returns: How many inputs were accepted and refused. A run in which either is zero has shown little.
    mutating func run(quickCount: Int = 400, _ parse: (Data) throws -> Bool) throws -> (accepted: Int, refused: Int) {
        let seconds = ProcessInfo.processInfo.environment["ROOTSTOCK_FUZZ_SECONDS"].flatMap(Double.init)
        let file = URL.temporaryDirectory.appending(path: "rootstock-fuzz-\(name)-\(getpid())")
        let end = Date.now + (seconds ?? 0)
        var counts = (accepted: 0, refused: 0)
        while seconds == nil ? counts.accepted + counts.refused < quickCount : .now < end {
            var input = corpus[roll(corpus.count)]
            for _ in 0...roll(3) { mutate(&input) }
            try Data(input).write(to: file)
            guard try parse(Data(input)) else {
                counts.refused += 1
                continue
            }
            counts.accepted += 1
            guard input.count < 4_000 else { continue }
            if corpus.count < seedCount * 4 {
                corpus.append(input)
            } else {
                corpus[seedCount + roll(seedCount * 3)] = input
            }
        }
        try? FileManager.default.removeItem(at: file)
        if seconds != nil { print("\(name): \(counts.accepted) accepted, \(counts.refused) refused") }
        return counts
    }

    mutating func runOnText(quickCount: Int = 400, _ parse: (String) throws -> Bool) throws -> (
        accepted: Int, refused: Int
    ) {
        try run(quickCount: quickCount) { try parse(String(decoding: $0, as: UTF8.self)) }
    }

    private mutating func roll(_ count: Int) -> Int {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return Int(state >> 33) % max(count, 1)
    }

    /// Some bytes, or a whole word or number.
    private mutating func span(of bytes: [UInt8]) -> Range<Int> {
        let start = roll(bytes.count)
        guard roll(2) == 0 else { return start..<min(start + roll(12), bytes.count) }
        func isInWord(_ byte: UInt8) -> Bool { (48...57).contains(byte) || (97...122).contains(byte | 32) }
        return
            (bytes[..<start].lastIndex { !isInWord($0) }.map { $0 + 1 } ?? 0)..<(bytes[start...].firstIndex {
                !isInWord($0)
            } ?? bytes.count)
    }

    private mutating func mutate(_ bytes: inout [UInt8]) {
        let range = span(of: bytes)
        let other = corpus[roll(corpus.count)]
        switch roll(40) {
        case 0: bytes.removeLast(bytes.count - range.lowerBound)
        case 1:
            bytes.insert(
                contentsOf: Array(repeating: bytes[range].prefix(4), count: 1 << roll(13)).joined(),
                at: range.lowerBound)
        case ..<8: bytes.removeSubrange(range)
        case ..<14: if !range.isEmpty { bytes[range.lowerBound] = UInt8(roll(256)) }
        case ..<26: bytes.replaceSubrange(range, with: Self.awkward[roll(Self.awkward.count)])
        default: bytes.replaceSubrange(range, with: other[span(of: other)])
        }
    }
}
