import RootstockBuild
import RootstockData
import RootstockStoreTools
import RootstockSupport

struct ExportCommand: Command {
    private static let model = Usage.Option(name: "model", value: "NAME", help: "Writes this model's rows as CSV.")
    private static let output = Usage.Option(
        name: "output", value: "FILE", help: "A new file. Default: standard output.")
    private static let json = Usage.Option(name: "json", help: "Writes the whole store as JSON, which is the default.")

    var usage: Usage {
        Usage(
            name: "export", operand: "STORE", summary: "Writes a store as JSON, or one of its models as CSV.",
            options: [Self.model, Self.output, Self.json])
    }

    func run(_ arguments: Arguments) throws {
        let model = arguments[Self.model]
        if model != nil, arguments.has(Self.json) {
            throw CommandError(misuse: "--model writes CSV. Leave out --json.")
        }
        let store = try BareStore(reading: arguments.storePath())
        guard let path = arguments[Self.output], path != "-" else {
            return try export(model, of: store, to: .standardOutput) { _ in }
        }
        guard model != nil || !path.lowercased().hasSuffix(".csv") else {
            throw CommandError(misuse: "A CSV file holds one model. Name it with --model.")
        }
        guard !URL(filePath: path).exists else { throw CommandError("\(path) exists. Choose another path.") }
        // The file appears whole or not at all, and is as private as the store.
        let partial = "\(path).\(UUID().uuidString).partial"
        let descriptor = open(partial, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { throw CommandError("Cannot write \(path): \(String(cString: strerror(errno))).") }
        let scratch = ScratchFiles([partial])
        defer { scratch.remove() }
        let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        try Terminal.showingProgress("Exporting") { try export(model, of: store, to: file, progress: $0) }
        try file.synchronize()
        try FileManager.default.moveItem(atPath: partial, toPath: path)
    }

    private func export(_ model: String?, of store: BareStore, to file: FileHandle, progress: (String) -> Void) throws {
        var (buffer, size) = (Data(), 0)
        func flush() throws {
            do {
                try file.write(contentsOf: buffer)
            } catch {
                throw CommandError("Cannot write the export. \(error.localizedDescription)")
            }
            size += buffer.count
            buffer.removeAll(keepingCapacity: true)
        }
        func write(_ text: String) throws {
            buffer.append(contentsOf: text.utf8)
            guard buffer.count >= 1 << 18 else { return }
            try flush()
            progress("\(size / 1_000_000) MB")
        }
        if let model {
            try CSVExport.write(model, of: store, to: write)
        } else {
            try JSONExport.write(store, to: write)
        }
        try flush()
    }
}
