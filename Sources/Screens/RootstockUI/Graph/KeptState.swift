/// The storage of a `State`.
protocol StateStorage: AnyObject {
    /// False if making it anew would give the same.
    var mayHaveChanged: Bool { get }
}

/// The state of views that are gone for a while, such as rows that have scrolled away, without the views themselves.
struct KeptState {
    /// Where a view is among its parent's children.
    enum Place: Hashable {
        case position(Int)
        case key(AnyHashable)
    }

    let type: Any.Type
    /// By dynamic property, with nil for those that start afresh.
    let storage: [AnyObject?]
    let children: [Place: KeptState]
}
