import RootstockBuild
import RootstockData
import RootstockStoreTools

struct CheckCommand: Command {
    private struct Report: Encodable {
        let findings: [StoreFinding]
        let unusedFiles: [String]
        let salvage: StoreCheck.Salvage?
    }

    private static let salvage = Usage.Option(
        name: "salvage", value: "FILE", help: "Writes whatever can be read to a new store.")

    var usage: Usage {
        Usage(
            name: "check", operand: "STORE",
            summary: "Reports damage and broken links in a store, without changing it.",
            options: [Self.salvage, .json])
    }

    func run(_ arguments: Arguments) throws {
        let check = try StoreCheck(path: arguments.storePath())
        let destination = arguments[Self.salvage]
        let report = Report(
            findings: try check.findings(), unusedFiles: check.unusedFiles(),
            salvage: try destination.map(check.salvage))
        try arguments.report(report, lines(of: report, destination: destination ?? "").joined(separator: "\n"))
        if !report.findings.isEmpty, report.salvage == nil {
            throw CommandError("The store is damaged. Restore a backup, or keep what is readable with --salvage FILE.")
        }
    }

    private func lines(of report: Report, destination: String) -> [String] {
        var lines = report.findings.isEmpty ? ["The store is sound."] : report.findings.map(\.description)
        if !report.unusedFiles.isEmpty {
            lines.append(
                "No row names \(report.unusedFiles.count) of its external files. They may belong to another copy of it."
            )
        }
        guard let salvage = report.salvage else { return lines }
        lines += ["", "\(destination) has:", Terminal.columns(salvage.rows.sorted(by: <).map { ($0, "\($1) rows") })]
        lines += salvage.losses.map(\.description)
        if salvage.hadSynced {
            lines.append("With sync on, it would upload its models as new ones. Let an empty store fetch them instead.")
        }
        return lines
    }
}
