/// Writes what only the app's own module can declare: its names hide Foundation's without being ambiguous.
enum FoundationOverrides {
    static func source(beside sources: [SourceFile]) -> String {
        let hasOwnManager = sources.contains { file in
            ["class", "struct", "enum", "actor"].contains { !file.positions(of: $0, "FileManager").isEmpty }
        }
        return """
            import RootstockFoundation

            \(hasOwnManager ? "" : "public typealias FileManager = _AppFileManager")
            """
    }
}
