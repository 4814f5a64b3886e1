/// Holds the strings of one run of a statement, for each of which SQLite would otherwise allocate a copy.
struct TextArena: ~Copyable {
    private static var capacity: Int { 32 * 1024 }

    private let bytes = UnsafeMutablePointer<CChar>.allocate(capacity: capacity)
    private var count = 0

    deinit { bytes.deallocate() }

    /// A copy that lasts until ``removeAll()``, or nil if there is no room.
    @inline(__always)
    mutating func add(_ text: UnsafePointer<CChar>, length: Int) -> UnsafePointer<CChar>? {
        guard length < Self.capacity - count else { return nil }
        let copy = bytes + count
        copy.update(from: text, count: length)
        count += length
        return UnsafePointer(copy)
    }

    mutating func removeAll() { count = 0 }
}
