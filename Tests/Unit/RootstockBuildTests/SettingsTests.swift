import RootstockFoundation
import Testing

@testable import RootstockBuild

struct SettingsTests {
    private func target(_ configuration: String, files: [String: String] = [:]) throws -> (Target, Scratch) {
        let scratch = try Scratch(files.merging(["A.xcconfig": configuration]) { $1 })
        var settings = BuildSettings(name: "My App", root: scratch.folder, configuration: "Debug")
        settings.apply(configuration: scratch.folder.appending(path: "A.xcconfig"))
        return (Target(.app, root: scratch.folder, settings: settings).built(for: .iOS), scratch)
    }

    private func info(_ configuration: String, files: [String: String] = [:]) throws -> [String: Any] {
        let (app, scratch) = try target(configuration, files: files)
        defer { withExtendedLifetime(scratch) {} }
        return try #require(
            PropertyListSerialization.propertyList(from: InfoList(of: app).data(), format: nil) as? [String: Any])
    }

    @Test(arguments: [
        ("A = 1\nA[config=Debug] = 2\nA[config=Release] = 3", "2"),
        ("A = 1\nA[sdk=iphoneos*][config=Debug] = $(inherited) 2\nA[sdk=macosx*] = 3", "1 2"),
        ("A[sdk=iphone*,config=Release] = 1\nA[sdk=iphonesimulator*] = 2", nil),
        ("V_Debug = 2.5\nA = $(V_$(CONFIGURATION))", "2.5"), ("A = 1\nA = $(A) 2\nA = ${inherited} 3", "1 2 3"),
        ("A = x.$(PRODUCT_NAME:rfc1034identifier:lower)", "x.my-app"), ("A = $(PRODUCT_MODULE_NAME)", "My_App"),
        ("A = $(B:default=7)$(TARGET_NAME:default=8)", "7My App"), ("A = https:/$()/host // why", "https://host"),
        ("B = b\nA = $B costs $5 (or more)", "b costs $5 (or more)"), ("A = a$(B)\nB = b$(A)", "ab"),
        ("A = $(open", "$(open"),
        ("#include \"A.xcconfig\"\r\nA = 1;\r\n", "1"),
    ])
    func settingsAreEvaluatedAsByXcode(configuration: String, value: String?) throws {
        #expect(try target(configuration).0.settings["A"] == value)
    }

    @Test func referencesThatMultiplyComeToAnEnd() throws {
        let lines = (0..<30).map { "V\($0) = " + String(repeating: "$(V\($0 + 1))", count: 9) } + ["V30 = x"]
        #expect(try target(lines.joined(separator: "\n")).0.settings["V0"]?.count ?? 0 < 1_000)
    }

    @Test func listsMayHaveQuotes() throws {
        #expect(
            try target(#"A = a "b c" 'd e' f\ g -D"H""#).0.settings.words(of: "A") == ["a", "b c", "d e", "f g", "-DH"])
    }

    @Test func theInfoListHasTypedKeysAndNestedVariables() throws {
        let info = try info(
            """
            INFOPLIST_FILE = $(SRCROOT)/App/Info.plist
            INFOPLIST_KEY_ITSAppUsesNonExemptEncryption = NO
            INFOPLIST_KEY_UISupportedInterfaceOrientations_iPad = Portrait Landscape
            INFOPLIST_KEY_UILaunchScreen_Generation = YES
            """, files: ["App/Info.plist": #"{ Types = ({ Name = "$(TARGET_NAME)"; }); }"#])
        #expect(info["ITSAppUsesNonExemptEncryption"] as? Bool == false)
        #expect(info["UISupportedInterfaceOrientations~ipad"] as? [String] == ["Portrait", "Landscape"])
        #expect((info["UILaunchScreen"] as? [String: Any])?.isEmpty == true)
        #expect(info["Types"] as? [[String: String]] == [["Name": "My App"]])
    }

    @Test(arguments: [
        ("PRODUCT_BUNDLE_IDENTIFIER = x.$(PRODUCT_NAME:rfc1034identifier)", "x.My App"),
        ("PRODUCT_BUNDLE_IDENTIFIER = x.a\nPRODUCT_BUNDLE_IDENTIFIER[config=Debug] = x.b", "x.a"),
        ("PRODUCT_BUNDLE_IDENTIFIER = x.a$(END_$(CONFIGURATION))\nEND_Debug = .b", "x.a$(END_)"),
        ("PRODUCT_BUNDLE_IDENTIFIER = x.a", nil), ("", nil),
    ])
    func anAppKeepsTheFolderThatAnEarlierReleaseGaveIt(configuration: String, former: String?) throws {
        #expect(try info(configuration)[ProgramFolders.formerNameKey] as? String == former)
        let home = try Scratch(["Old/default.store": "", "Both/a": ""])
        func folder(_ name: String) -> String {
            ProgramFolders(program: name, formerName: "Old", environment: ["XDG_DATA_HOME": home.folder.path]).data
                .lastPathComponent
        }
        #expect([folder("New"), folder("Both")] == ["Old", "Both"])
    }
}
