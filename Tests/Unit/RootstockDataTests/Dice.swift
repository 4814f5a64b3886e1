/// Random choices that a seed repeats.
struct Dice {
    private var state: UInt64

    init(seed: UInt64) { state = seed }

    /// A number in `0..<count`.
    mutating func roll(_ count: Int) -> Int {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return Int(state >> 33) % count
    }
}
