import RootstockUI
import SwiftData

/// The arguments of `modelContainer(for:)`.
@MainActor
struct ContainerRequest {
    /// Containers on disk, by their models. Every window that asks for one gets the same.
    private static var shared: [Set<ObjectIdentifier>: ModelContainer] = [:]

    let types: [any PersistentModel.Type]
    let inMemory: Bool
    let isAutosaveEnabled: Bool
    let isUndoEnabled: Bool
    let onSetup: (Result<ModelContainer, any Error>) -> Void

    func open() -> Result<ModelContainer, any Error> {
        let key = Set(types.map { ObjectIdentifier($0) })
        if !inMemory, let container = Self.shared[key] { return .success(container) }
        let result = Result {
            try ModelContainer(
                for: Schema(types), configurations: ModelConfiguration(isStoredInMemoryOnly: inMemory))
        }
        switch result {
        case .success(let container):
            container.mainContext.autosaveEnabled = isAutosaveEnabled
            if isUndoEnabled { container.mainContext.undoManager = UndoManager() }
            if !inMemory { Self.shared[key] = container }
        case .failure(let error):
            report("\(error)")
        }
        onSetup(result)
        return result
    }
}

/// Opens a container once, and keeps it for as long as the view or scene lasts.
struct ContainerOwner<Content: View>: View {
    private final class Storage {
        var result: Result<ModelContainer, any Error>?
    }

    @State private var storage = Storage()
    let request: ContainerRequest
    let content: (Result<ModelContainer, any Error>) -> Content

    var body: Content {
        let result = storage.result ?? request.open()
        storage.result = result
        return content(result)
    }
}
