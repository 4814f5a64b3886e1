import RootstockBuild
import RootstockFoundation

struct TestCommand: Command {
    private static let filter = Usage.Option(
        name: "filter", value: "PATTERN",
        help: "Runs the tests whose Target.Suite/name has this text, or matches it as a regular expression.")
    private static let junit = Usage.Option(name: "junit", value: "FILE", help: "Writes the results as JUnit XML.")
    private static let coverage = Usage.Option(
        name: "coverage", value: "FILE", help: "Writes the lines that have run as lcov.")

    var usage: Usage {
        Usage(
            name: "test", operand: "[DIR]",
            summary: "Runs the unit tests of a project and its local packages, or of a package.",
            options: [Self.filter, Self.junit, Self.coverage] + BuildRequest.languageOptions)
    }

    func run(_ arguments: Arguments) throws {
        let filter = arguments[Self.filter].map(TestFilter.init)
        let junitFile = try Self.reportFile(arguments[Self.junit])
        let coverageFile = try Self.reportFile(arguments[Self.coverage])
        let coverage = coverageFile.map { _ in Coverage() }
        var request = BuildRequest(arguments, linkage: .shared)
        request.options.measuresCoverage = coverage != nil
        let results = try request.planTests().run(filter: filter, coverage: coverage, cloud: LocalCloud.startEmpty)
        if let junitFile { try Data(JUnitReport(results).text.utf8).write(to: junitFile) }
        Terminal.output("\n\(results.summary)")
        if let coverage, let coverageFile {
            try Data(coverage.text.utf8).write(to: coverageFile)
            Terminal.output(coverage.summary)
        }
        if results.contains(where: \.hasFailed) { exit(EXIT_FAILURE) }
        if results.allSatisfy({ $0.testCount == 0 }) {
            throw CommandError(filter.map { "No test matches \"\($0.text)\"." } ?? "No test has run.")
        }
    }

    /// A place that cannot be written is refused before the tests, and an earlier run's report never passes for this one's.
    private static func reportFile(_ path: String?) throws -> URL? {
        guard let path else { return nil }
        let file = URL(fileURLWithPath: path).absoluteURL.normalized
        let start = String(decoding: ((try? Data(contentsOf: file)) ?? Data()).prefix(5), as: UTF8.self)
        guard !file.isFolder, start.isEmpty || start == "<?xml" || start.hasPrefix("SF:") || start.hasPrefix("TN:")
        else {
            throw CommandError(misuse: "\(file.shown) exists, and is not a report. Give the name of a file to write.")
        }
        try file.deletingLastPathComponent().makeFolder()
        try Data().write(to: file)
        try FileManager.default.removeItem(at: file)
        return file
    }
}
