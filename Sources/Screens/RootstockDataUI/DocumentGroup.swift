import RootstockUI
import SwiftData

/// A scene whose windows list the app's documents and edit one at a time. They are kept in its documents folder.
public struct DocumentGroup<Content: View>: Scene {
    private let kind: DocumentKind<Content>

    /// Creates a scene for documents that are each a store of some models.
    public init(
        editing modelTypes: [any PersistentModel.Type], contentType: UTType,
        @ViewBuilder editor: @escaping () -> Content, prepareDocument: @escaping (ModelContext) -> Void = { _ in }
    ) {
        kind = .store(Schema(modelTypes), plan: nil, contentType: contentType, editor: editor, prepare: prepareDocument)
    }

    /// Creates a scene for documents that are each a store of a model and those it relates to.
    public init(
        editing modelType: any PersistentModel.Type, contentType: UTType, @ViewBuilder editor: @escaping () -> Content,
        prepareDocument: @escaping (ModelContext) -> Void = { _ in }
    ) {
        self.init(editing: [modelType], contentType: contentType, editor: editor, prepareDocument: prepareDocument)
    }

    /// Creates a scene for documents that are each a store, which a plan migrates to its last schema.
    public init(
        editing contentType: UTType, migrationPlan: any SchemaMigrationPlan.Type,
        @ViewBuilder editor: @escaping () -> Content, prepareDocument: @escaping (ModelContext) -> Void = { _ in }
    ) {
        let schema = migrationPlan.schemas.last.map { Schema(versionedSchema: $0) } ?? Schema([])
        kind = .store(schema, plan: migrationPlan, contentType: contentType, editor: editor, prepare: prepareDocument)
    }

    /// Creates a scene for documents that are each a file, which is written whenever the document changes.
    public init<Document: FileDocument>(
        newDocument: @autoclosure @escaping () -> Document,
        @ViewBuilder editor: @escaping (FileDocumentConfiguration<Document>) -> Content
    ) {
        kind = .file(new: newDocument, editor: editor)
    }

    /// The content.
    public var body: some Scene { WindowGroup { DocumentBrowser(kind: kind) } }
}

/// The document that an editor shows.
public struct FileDocumentConfiguration<Document: FileDocument> {
    /// The document.
    @Binding public var document: Document
    /// Where it is kept.
    public var fileURL: URL?
    /// Whether it can be changed.
    public var isEditable = true
}
