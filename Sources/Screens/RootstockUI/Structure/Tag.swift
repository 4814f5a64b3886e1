private struct Tag<Value>: RenderModifier, ReadByContainer {
    let value: Value
    var isActive = true
}

extension View {
    /// Sets the value that choosing this view stands for. By default it also matches an optional selection.
    public func tag<V: Hashable>(_ tag: V, includeOptional: Bool = true) -> some View {
        marked(Tag(value: tag)).marked(Tag(value: Optional(tag), isActive: includeOptional))
    }
}

extension RenderItem {
    /// The view's tag of a type, or else the value of its link, or else its identifier in a `ForEach`.
    func tag<Value>(as type: Value.Type) -> Value? {
        for case let tag as Tag<Value> in modifiers.reversed() where tag.isActive {
            return tag.value
        }
        for case let link as LinkValue in modifiers {
            if let value = link.value.flatMap({ $0 as? Value }) { return value }
        }
        for case let place as RowPlace in modifiers {
            if let id = place.id() as? Value { return id }
        }
        return nil
    }

}
