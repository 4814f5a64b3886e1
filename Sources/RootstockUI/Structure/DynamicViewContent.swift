/// A view that makes its rows from a collection.
public protocol DynamicViewContent: View {
    /// The type of the collection.
    associatedtype Data: Collection
    /// The collection.
    var data: Data { get }
}

extension DynamicViewContent {
    /// Lets people delete rows of a list. The action receives their offsets in the collection.
    public func onDelete(perform action: ((IndexSet) -> Void)?) -> some DynamicViewContent {
        EditableRows(data: data, body: marked(RowDeletion(action: action)))
    }
}

private struct EditableRows<Data: Collection, Body: View>: DynamicViewContent {
    let data: Data
    let body: Body
}

private struct RowDeletion: RenderModifier {
    let action: ((IndexSet) -> Void)?
}

extension RenderItem {
    /// Deletes this row, if it can be deleted.
    package var deletion: (() -> Void)? {
        guard let index = modifiers.firstIndex(where: { $0 is RowDeletion }),
            let action = (modifiers[index] as? RowDeletion)?.action,
            let place = modifiers[..<index].last(where: { $0 is RowPlace }) as? RowPlace
        else { return nil }
        return { action(IndexSet(integer: place.offset)) }
    }
}

extension RangeReplaceableCollection where Self: MutableCollection {
    /// Removes the elements at the given offsets.
    public mutating func remove(atOffsets offsets: IndexSet) {
        self = Self(enumerated().lazy.filter { !offsets.contains($0.offset) }.map(\.element))
    }
}
