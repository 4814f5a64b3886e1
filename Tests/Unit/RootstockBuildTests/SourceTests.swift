import RootstockFoundation
import Testing

@testable import RootstockBuild

struct SourceTests {
    private func adapt(_ text: String, for platform: AppProject.Platform = .iOS, prefix: String? = nil) -> SourceAdapter
    {
        SourceAdapter(SourceFile(text: text), platform: platform, modules: ["SwiftUI", "os"], previewPrefix: prefix)
    }

    private func output(_ adapter: SourceAdapter) -> String { String(decoding: adapter.output, as: UTF8.self) }

    @Test func commentsAndStringsAreNotCode() {
        let text = ##"""
            // @main
            /* /* @main */ @main */ let a = "\("@main" + f(")")) \" @main", b = #"\(" @main"#
            let c = """
                #if os(iOS) "@main"
                """
            """##
        #expect(SourceFile(text: text).mainLine == nil)
        #expect(SourceFile(text: text + "\n@main").mainLine == 6)
        #expect(output(adapt(text)) == text)
    }

    @Test func everyCutOfAFileIsRead() {
        let text = "import a.b\n#if os(iOS)\n#Preview(\"\\(x)\") { @Previewable @State var a = [1] \n #\"\\#(b)\"# /* }"
        for length in 0...text.count {
            let cut = String(text.prefix(length)) + (length.isMultiple(of: 2) ? "" : "}")
            #expect(output(adapt(cut, prefix: "P")).count { $0 == "\n" } == cut.count { $0 == "\n" })
        }
    }

    @Test func conditionsFollowThePlatform() {
        let text = "#if os(iOS) && !os(tvOS)\n#elseif canImport( AppKit )\n#endif\nos(iOS)"
        #expect(output(adapt(text)) == "#if true && !os(tvOS)\n#elseif false\n#endif\nos(iOS)")
        #expect(output(adapt(text, for: .macOS)) == "#if false && !os(tvOS)\n#elseif true\n#endif\nos(iOS)")
    }

    @Test func importsAreMappedOrDropped() {
        let adapter = adapt("import os.log\n@preconcurrency import TipKit\nimport _SwiftData_SwiftUI\nlet a = b.import")
        #expect(output(adapter) == "import os\n\nimport SwiftUI\nlet a = b.import")
        #expect(adapter.missingImports.map(\.module) == ["TipKit"])
    }

    @Test(arguments: ["(Helper.self) var a: Helper", " var a: Helper"])
    func aDelegateIsMadeWhereItIsNamed(declaration: String) {
        let adapted = output(adapt("@UIApplicationDelegateAdaptor" + declaration))
        #expect(adapted == "@UIApplicationDelegateAdaptor(_delegate: Helper()) var a: Helper")
    }

    @Test func previewsAreLeftOutOfAnApp() {
        #expect(output(adapt("#Preview(\"}\") {\n  A { }\n}\nlet a = 1")) == "private enum _Preview0 {}\n\n\nlet a = 1")
    }

    @Test func aReportSortsErrorsByWhatCanBeDone() {
        let file = SourceFile(text: "import Lottie\n@objc class A {}\n\n\n\n")
        let output = """
            /c/F.swift:2:1: error: Objective-C interoperability is disabled
            /c/F.swift:3:1: error: value of type 'some View' has no member 'sparkle'
            /c/F.swift:3:9: error: cannot infer contextual base in reference to member 'gold'
            /c/F.swift:4:1: error: value of type 'Text' has no member 'sparkle'
            /tmp/@__swiftmacro_1.swift:1:1: error: expected a value [#Group]
            /c/F.swift:5:1: note: in expansion of macro 'Model' here
            """
        let adapter = SourceAdapter(file, platform: .iOS, modules: [])
        let report = FailureReport(
            output: output, originals: ["/c/F.swift": file], adapters: [adapter], foreignSources: [])
        let rows = report.text.split(separator: "\n").filter { $0.hasPrefix(" ") }
        #expect(
            rows.map { $0.replacing(file.url.shown, with: "F").split(separator: " ").joined(separator: " ") } == [
                "F:5: expected a value", ".sparkle F:3 and 1 more", "import Lottie F:1", "@objc F:2",
            ])
    }
}
