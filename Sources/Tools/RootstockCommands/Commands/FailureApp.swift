import RootstockBuild
import RootstockUI
import RootstockWeb

/// Stands in for an app that does not build, so that its open tabs show why.
struct FailureApp: App {
    /// The hidden command that starts it, followed by the path of the report.
    nonisolated static let verb = "_show-failure"

    private let report = CommandLine.arguments.last.flatMap { try? String(contentsOfFile: $0, encoding: .utf8) } ?? ""

    var body: some Scene {
        WindowGroup("The build report") {
            NavigationStack {
                List(report.components(separatedBy: "\n\n"), id: \.self) { paragraph in
                    Text(verbatim: paragraph).font(.system(.footnote, design: .monospaced))
                }
                .navigationTitle("Build Failed")
            }
        }
    }
}
