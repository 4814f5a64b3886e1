import RootstockFoundation

/// How often the tests of all targets together have run each line of the project's own code.
package final class Coverage {
    /// By path and line.
    private var counts: [String: [Int: Int]] = [:]

    package init() {}

    func add(_ program: TestProgram, profiles folder: URL, toolchain: Toolchain) throws {
        // A runner that has crashed leaves an empty file.
        let profiles = folder.children.map(\.path)
        guard !profiles.isEmpty else { return }
        let merged = folder.appending(path: "merged.profdata").path
        _ = try toolchain.tool("llvm-profdata").output(of: ["merge", "-sparse", "-o", merged] + profiles)
        let report = try toolchain.tool("llvm-cov").output(of: [
            "export", "-format=lcov", "-skip-functions", "-instr-profile=\(merged)", program.url.path,
        ])
        let modules = program.module.dependencies.filter { $0.isOwn && $0.target.kind != .unitTests }
        var path: String?
        for line in report.split(separator: "\n") {
            if line.hasPrefix("SF:") {
                path = modules.lazy.compactMap { $0.file(at: String(line.dropFirst(3))) }.first?.url.path
            }
            let numbers = line.hasPrefix("DA:") ? line.dropFirst(3).split(separator: ",").compactMap { Int($0) } : []
            if let path, numbers.count == 2 { counts[path, default: [:]][numbers[0], default: 0] += numbers[1] }
        }
    }

    /// In the format of lcov.
    package var text: String {
        counts.sorted { $0.key < $1.key }.map { path, lines in
            let rows = lines.sorted { $0.key < $1.key }.map { "DA:\($0),\($1)\n" }.joined()
            return "SF:\(path)\n\(rows)LF:\(lines.count)\nLH:\(lines.values.count { $0 > 0 })\nend_of_record\n"
        }.joined()
    }

    package var summary: String {
        let all = counts.values.flatMap(\.values)
        return "Coverage: \(all.count { $0 > 0 }) of \(all.count) lines."
    }
}
