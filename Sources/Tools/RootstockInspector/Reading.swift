import RootstockData
import RootstockStoreTools
import RootstockUI

/// Shows what it reads from the store, or why it cannot.
struct Reading<Value, Content: View>: View {
    @Environment(Inspection.self) private var inspection
    private let read: (BareStore) throws -> Value
    private let content: (Value) -> Content

    init(_ read: @escaping (BareStore) throws -> Value, @ViewBuilder content: @escaping (Value) -> Content) {
        (self.read, self.content) = (read, content)
    }

    var body: some View {
        switch inspection.read(read) {
        case .success(let value): content(value)
        case .failure(let error): Text(error.localizedDescription).foregroundStyle(.red)
        }
    }
}
