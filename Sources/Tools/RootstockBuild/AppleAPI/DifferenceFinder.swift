import RootstockFoundation

/// Finds where a compiled app uses what differs from Apple's.
struct DifferenceFinder {
    let table: APITable
    /// Rootstock's own. A name that any other module declares is not the table's, however it is spelt.
    let modules: Set<String>
    let toolchain: Toolchain

    /// - Parameter originals: The app's files, by the paths of the copies that the compiler indexed.
    func uses(inIndex folder: URL, originals: [String: SourceFile]) throws -> [DifferenceReport.Use] {
        let index = try IndexStore(folder: folder, library: toolchain.indexLibrary)
        let references = try index.references(in: Set(originals.keys)).mapValues(Self.written)
        let identifiers = Set(references.values.joined().filter { !$0.isDefinition }.map(\.identifier)).filter {
            $0.hasPrefix("s:")
        }
        let declarations = try Declaration.all(identifiedBy: Array(identifiers), demangler: toolchain.demangler)
            .filter { modules.contains($0.value.module) }
        return try references.flatMap { path, references -> [DifferenceReport.Use] in
            guard let file = originals[path]?.url.shown else { return [] }
            let copy = Copy(bytes: Array(try Data(contentsOf: URL(filePath: path))))
            return references.flatMap { reference in
                differences(at: reference, to: declarations[reference.identifier], in: copy)
                    .map { DifferenceReport.Use(row: $0, file: file, line: reference.line) }
            }
        }
    }

    private func differences(at reference: IndexStore.Reference, to declaration: Declaration?, in copy: Copy)
        -> [APITable.Row]
    {
        // A shape has this property without naming the protocol.
        if reference.isDefinition, reference.name == "animatableData" {
            return table.differences(inUseOf: ["Animatable"], passing: [])
        }
        guard let declaration else { return [] }
        // A call's labels are a set, so only the overload tells `(_:_:)` from `(_:)`.
        let unlabelled = reference.name.argumentLabels.count { $0 == "_" }
        return table.differences(inUseOf: declaration.path, passing: copy.labels(passedAt: reference, to: declaration))
            .filter { $0.labels.count { $0 == "_" } <= unlabelled }
    }

    /// Those that the app's author wrote, in order. The call of a property wrapper's initializer counts as implicit.
    private static func written(among references: [IndexStore.Reference]) -> [IndexStore.Reference] {
        let places = Set(references.filter { !$0.isImplicit }.map { [$0.line, $0.column] })
        return references.filter {
            !$0.isImplicit || ($0.name.hasPrefix("init(") && places.contains([$0.line, $0.column]))
        }
        .sorted { ($0.line, $0.column) < ($1.line, $1.column) }
    }
}

/// A file as the compiler saw it. Its lines are those of the original, but its columns may not be.
private struct Copy {
    private let bytes: [UInt8]
    private let lineStarts: [Int]

    init(bytes: [UInt8]) {
        self.bytes = bytes
        lineStarts = [0] + bytes.indices.filter { bytes[$0] == UInt8(ascii: "\n") }.map { $0 + 1 }
    }

    func labels(passedAt reference: IndexStore.Reference, to declaration: Declaration) -> Set<String> {
        guard lineStarts.indices.contains(reference.line - 1) else { return [] }
        let offset = min(lineStarts[reference.line - 1] + max(reference.column - 1, 0), bytes.count)
        return Call(at: offset, in: bytes, closureLabels: declaration.closureLabels).labels
            .intersection(reference.name.argumentLabels)
    }
}
