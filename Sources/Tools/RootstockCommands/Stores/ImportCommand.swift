import RootstockBuild
import RootstockData
import RootstockStoreTools

struct ImportCommand: Command {
    private enum Format { case export, csv, jsonArray }

    private static let into = Usage.Option(name: "into", value: "STORE", help: "The store to make, or to add to.")
    private static let model = Usage.Option(
        name: "model", value: "NAME", help: "The model of a table's rows. Default: the only one, or the file's name.")
    private static let map = Usage.Option(
        name: "map", value: "HEADING=PROPERTY",
        help: "Says what a column is, or with nothing after = leaves it out. It may be repeated.")
    private static let update = Usage.Option(name: "update", help: "Changes the stored rows whose _id a table has.")
    private static let dates = Usage.Option(
        name: "dates", choices: DateOrder.allCases.map(\.rawValue), help: "How to read 01/02/03.")
    private static let decimal = Usage.Option(
        name: "decimal", choices: DecimalMark.allCases.map(\.rawValue), help: "How to read 1.234.")
    private static let timeZone = Usage.Option(
        name: "time-zone", value: "ZONE", help: "That of times without one. Default: this machine's.")
    private static let encoding = Usage.Option(
        name: "encoding", value: "NAME", help: "That of a CSV file, as iconv calls it. Default: Unicode.")
    private static let tableOptions = [model, map, update, dates, decimal, timeZone, encoding]

    var usage: Usage {
        Usage(
            name: "import", operand: "FILE", summary: "Reads a store of Apple's, an export, or a table in CSV or JSON.",
            options: [Self.into] + Self.tableOptions + [.json])
    }

    func run(_ arguments: Arguments) throws {
        let path = try arguments.requiredOperand("the file to import, or - for standard input")
        let destination = try arguments.required(Self.into)
        let options = try options(in: arguments)
        let url = URL(filePath: path)
        let report = try Terminal.showingProgress("Importing") { progress in
            if AppleStore.exists(at: url) { return try convert(url, to: destination) }
            do {
                let file = try seekableFile(at: path)
                let format = try format(of: file, at: url, arguments)
                guard format != .export else {
                    return try JSONImport(file).run(into: destination, progress: progress)
                }
                guard URL(filePath: destination).exists else {
                    throw CommandError(
                        "There is no \(destination). A table has no schema, so let the app create the store.")
                }
                let store = try BareStore(writing: destination)
                let name = try arguments[Self.model] ?? likelyModel(in: url, among: store.schema.models.map(\.name))
                try file.seek(toOffset: 0)
                let table =
                    try format == .csv
                    ? TableImport(file.readToEnd() ?? Data(), as: name, into: store, options: options)
                    : TableImport(json: file, as: name, into: store, options: options)
                return try table.run(progress: progress)
            } catch let problem as FileProblem {
                throw CommandError(
                    "Cannot import \(path == "-" ? "standard input" : path), and nothing has changed. \(problem)")
            }
        }
        let counts = Set(report.added.keys).union(report.updated.keys).sorted().map { model in
            let parts = [report.added[model].map { "\($0) added" }, report.updated[model].map { "\($0) updated" }]
            return (model, parts.compactMap { $0 }.joined(separator: ", "))
        }
        let summary =
            counts.isEmpty ? ["No row was added or changed."] : ["In \(destination):", Terminal.columns(counts)]
        try arguments.report(report, (summary + report.notes).joined(separator: "\n"))
    }

    private func options(in arguments: Arguments) throws -> TableImport.Options {
        var options = TableImport.Options()
        options.updates = arguments.has(Self.update)
        options.mappings = try arguments.all(Self.map).map { mapping in
            guard let mark = mapping.lastIndex(of: "=") else {
                throw CommandError(misuse: "--map is \"\(mapping)\", but must be like 'Book Title=title'.")
            }
            let parts = [mapping[..<mark], mapping[mark...].dropFirst()].map { $0.trimmingCharacters(in: .whitespaces) }
            return (parts[0], parts[1])
        }
        options.encoding = arguments[Self.encoding]
        options.dateOrder = arguments[Self.dates].flatMap(DateOrder.init)
        options.decimalMark = arguments[Self.decimal].flatMap(DecimalMark.init)
        if let name = arguments[Self.timeZone] {
            guard let zone = TimeZone(identifier: name) else {
                throw CommandError(misuse: "There is no time zone \"\(name)\". Write one like Europe/Paris or UTC.")
            }
            options.timeZone = zone
        }
        return options
    }

    private func likelyModel(in file: URL, among names: [String]) throws -> String {
        if names.count == 1 { return names[0] }
        let name = file.deletingPathExtension().lastPathComponent
        guard names.contains(where: { $0.lowercased() == name.lowercased() }) else {
            throw CommandError(
                misuse: "Say with --model which of these the rows are: \(names.joined(separator: ", ")).")
        }
        return name
    }

    private func convert(_ url: URL, to destination: String) throws -> ImportReport {
        var report = ImportReport()
        report.notes = try AppleImport.convert(url, to: destination).map(\.description)
        let store = try BareStore(reading: destination)
        for model in store.schema.models {
            report.added[model.name] = try store.count(of: model, includesSubclasses: false)
        }
        return report
    }

    private func format(of file: FileHandle, at url: URL, _ arguments: Arguments) throws -> Format {
        try file.seek(toOffset: 0)
        let start = try file.read(upToCount: 4_096) ?? Data()
        if start.starts(with: "SQLite format 3".utf8) {
            throw CommandError(
                "\(url.shown) is a database, but not one of Apple's. To copy a Rootstock store, import its export.")
        }
        if start.starts(with: [0x50, 0x4B, 3, 4]) || start.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) {
            throw CommandError("\(url.shown) is a workbook or an archive. Save its table as CSV.")
        }
        let marks = Array(start.filter { (0x21...0x7E).contains($0) }.prefix(2))
        let isNamedJSON = url.pathExtension.lowercased() == "json"
        // What is neither an array nor an object is reported by the reader that the options ask for.
        let isMeantAsArray =
            marks.first == UInt8(ascii: "[") || (marks.first != UInt8(ascii: "{") && arguments.has(Self.model))
        // A title above a CSV file's header may start with a bracket too.
        if ["[{", "[]"].contains(where: { marks.elementsEqual($0.utf8) })
            || (isNamedJSON && isMeantAsArray)
        {
            guard !arguments.has(Self.encoding) else {
                throw CommandError(misuse: "--encoding is for CSV, and the file is JSON.")
            }
            return .jsonArray
        }
        guard isNamedJSON || marks.first == UInt8(ascii: "{") else { return .csv }
        if let option = Self.tableOptions.first(where: arguments.has) {
            throw CommandError(misuse: "--\(option.name) is for CSV or a JSON array, and the file is one JSON object.")
        }
        return .export
    }

    /// What comes through a pipe goes to a file without a name first.
    private func seekableFile(at path: String) throws -> FileHandle {
        guard !URL(filePath: path).isFolder else { throw CommandError("\(path) is a folder. Name a file in it.") }
        let descriptor = path == "-" ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw CommandError("Cannot read \(path): \(String(cString: strerror(errno))).") }
        let source = FileHandle(fileDescriptor: descriptor)
        guard lseek(descriptor, 0, SEEK_CUR) != 0 else { return source }
        guard let spool = tmpfile() else { throw CommandError("Cannot make a temporary file.") }
        let copy = FileHandle(fileDescriptor: fileno(spool))
        while let chunk = try source.read(upToCount: 1 << 20), !chunk.isEmpty { try copy.write(contentsOf: chunk) }
        return copy
    }
}
