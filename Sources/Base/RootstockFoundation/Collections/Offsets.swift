extension RangeReplaceableCollection {
    /// Removes the elements at some offsets. Offsets past the end are ignored.
    public mutating func remove(atOffsets offsets: IndexSet) {
        self = Self(enumerated().lazy.filter { !offsets.contains($0.offset) }.map(\.element))
    }
}

extension MutableCollection {
    /// Moves the elements at some offsets to just before the element that is now at `destination`.
    public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
        var groups: [[Element]] = [[], [], []]
        for (offset, element) in enumerated() {
            groups[source.contains(offset) ? 1 : offset < destination ? 0 : 2].append(element)
        }
        for (index, element) in zip(Array(indices), groups.joined()) { self[index] = element }
    }
}
