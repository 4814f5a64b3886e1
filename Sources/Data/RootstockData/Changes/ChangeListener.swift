/// Something that follows a context's changes, saved or not, such as a live query.
protocol ChangeListener: AnyObject {
    /// Models of a class were inserted or deleted (`property` is nil), or had a property changed.
    /// Without a class, anything may have changed. This may be called on any thread.
    func modelsDidChange(of type: _ModelType?, property: Property?)
    /// The same for one unsaved change, on the thread that uses the context.
    func modelDidChange(_ record: _Record, property: Property?)
    /// The context's models now show a save. This is called on the thread that uses the context, and besides
    /// `modelsDidChange`, which may come earlier or later.
    func didMerge(_ changes: ChangeSet)
}

extension ChangeListener {
    func modelsDidChange(as changes: ChangeSet) {
        if changes.isTotal { return modelsDidChange(of: nil, property: nil) }
        for change in changes.changes {
            if change.kind != .update { modelsDidChange(of: change.entity.type, property: nil) }
            for property in change.properties { modelsDidChange(of: change.entity.type, property: property) }
        }
    }
}

/// A reference that does not keep its object alive.
struct Weak<Object: AnyObject> {
    private(set) weak var object: Object?

    init(_ object: Object) { self.object = object }

    var isAlive: Bool { object != nil }
}

/// The same for a listener, whose protocol cannot be a generic argument.
struct WeakListener {
    weak var object: (any ChangeListener)?
}
