import RootstockBuild
import Testing

@testable import RootstockCommands

struct ArgumentTests {
    private let usage = RunCommand().usage

    @Test func optionsComeInEitherSpellingAndAnyOrder() throws {
        let arguments = try Arguments(["--port=80", "My App", "--platform", "macos", "--watch"], for: usage)
        let given = usage.options.compactMap { option in arguments[option].map { "\(option.name)=\($0)" } }
        #expect(given == ["watch=", "port=80", "platform=macOS"])
        #expect(arguments.operand == "My App")
    }

    @Test func twoHyphensEndTheOptions() throws {
        let arguments = try Arguments(["--watch", "--", "--help"], for: usage)
        #expect(arguments.operand == "--help")
        #expect(!arguments.wantsHelp)
    }

    @Test(arguments: [
        (["--wach"], "There is no option --wach."), (["--port"], "--port needs a value."),
        (["--watch=1"], "--watch takes no value."), (["--swift-version", "7"], "must be 5 or 6"),
        (["My", "App"], "Put a name with spaces in quotes."),
    ])
    func misuseIsExplained(words: [String], explanation: String) {
        let error = #expect(throws: CommandError.self) { try Arguments(words[...], for: usage) }
        #expect(error?.description.contains(explanation) == true)
        #expect(error?.status == 2)
    }
}
