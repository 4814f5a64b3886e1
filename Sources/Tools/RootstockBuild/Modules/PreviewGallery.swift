import RootstockFoundation
import RootstockSource

/// Writes the app that shows the previews of a project's own modules.
enum PreviewGallery {
    /// What follows a file's text. Only there are its private views known.
    static func list(for file: SourceFile, number: Int) -> String {
        guard !file.facts.previews.isEmpty else { return "" }
        return
            "\n@MainActor func _previews\(number)() -> [_PreviewEntry] { [\(file.facts.previews.joined(separator: ", "))] }\n"
    }

    /// Nil for a library without previews.
    static func source(for module: Module) throws(CommandError) -> String? {
        let files = module.sources.enumerated().filter { !$1.facts.previews.isEmpty }.map { number, file in
            "(\(file.url.deletingPathExtension().lastPathComponent.debugDescription), _previews\(number)())"
        }
        let list = """
            import SwiftUI

            @MainActor public func \(listName(of: module))() -> [(name: String, previews: [_PreviewEntry])] {
                [\(files.joined(separator: ",\n"))]
            }

            """
        guard module.target.kind == .app else { return files.isEmpty ? nil : list }
        let libraries = module.dependencies.filter { $0.isOwn && $0.sources.contains { !$0.facts.previews.isEmpty } }
        guard !files.isEmpty || !libraries.isEmpty else {
            throw CommandError(
                "No file in \(module.target.root.shown) has a #Preview. Add one, or use `rootstock run`.")
        }
        let lists = ([module] + libraries).map { "\(listName(of: $0))()" }.joined(separator: ", ")
        return libraries.map { "import \($0.name)\n" }.joined() + list + """
            @main struct _PreviewApp: SwiftUI.App {
                var body: some SwiftUI.Scene { SwiftUI.WindowGroup { _PreviewGallery(Array([\(lists)].joined())) } }
            }
            """
    }

    private static func listName(of module: Module) -> String { "_previewsOf\(module.compiledName)" }
}
