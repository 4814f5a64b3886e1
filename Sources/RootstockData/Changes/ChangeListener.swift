/// Something that follows a context's changes, saved or not, such as a live query.
protocol ChangeListener: AnyObject {
    /// Models of a class were inserted or deleted (`property` is nil), or had a property changed.
    /// Without a class, anything may have changed. This may be called on any thread.
    func modelsDidChange(of type: _ModelType?, property: Property?)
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
struct Weak<Object> {
    private weak var reference: AnyObject?

    init(_ object: Object) { reference = object as AnyObject }

    var object: Object? { reference as? Object }
    var isAlive: Bool { reference != nil }
}
