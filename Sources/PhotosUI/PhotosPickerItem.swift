import RootstockUI

/// A file that a person chose. Choosing the same file again makes a different item.
public struct PhotosPickerItem: Hashable, Sendable {
    private let id = UUID()
    private let data: Data

    init(data: Data) { self.data = data }

    /// Returns the file as a value of the given type, or nil if it holds none.
    public func loadTransferable<T: Transferable>(type: T.Type) async throws -> T? { T._make(from: data) }

    /// Whether two items come from the same choice.
    public static func == (lhs: Self, rhs: Self) -> Bool { lhs.id == rhs.id }

    /// Hashes the item's identity.
    public func hash(into hasher: inout Hasher) { hasher.combine(id) }
}
