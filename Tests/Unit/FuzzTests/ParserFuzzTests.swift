import RootstockServer
import SwiftUI
import Testing

@testable import RootstockBuild
@testable import RootstockCloud

/// The parsers that we wrote ourselves. Each must answer any input, with a result or with its own kind of error.
struct ParserFuzzTests {
    @Test func predicateFormats() throws {
        var mutator = Mutator(
            "predicates",
            texts: [
                "name = %@ AND (rank BETWEEN {1, %d} && NOT tags CONTAINS 'a\\'b')",
                "ANY tags IN {'a', \"b\"} AND %K >= -1.5e3",
                "distanceToLocation:fromLocation:(place, %@) < 10",
                "self CONTAINS 'a b' AND TRUEPREDICATE AND name BEGINSWITH %@",
                "allTokens TOKENMATCHES[cdl] %@ AND creationDate > now() AND !(recordID IN %@)",
            ])
        let arguments: [Any] = ["a", 2, CLLocation(latitude: 1, longitude: 2), [Date.distantFuture], Double.nan]
        var turn = 0
        let counts = try mutator.runOnText { format in
            turn += 1
            let rotated = arguments.indices.map { arguments[($0 + turn) % arguments.count] }
            return
                (try? PredicateParser.filters(in: format, arguments: Array(rotated.prefix(format.count { $0 == "%" }))))
                != nil
        }
        #expect(counts.accepted > 0 && counts.refused > 0)
    }

    @Test func schemaFiles() throws {
        var mutator = Mutator(
            "ckdb",
            texts: [
                """
                DEFINE SCHEMA CREATE ROLE Editor; /* a */ RECORD TYPE Note ( "___recordID" REFERENCE QUERYABLE, -- b
                title STRING QUERYABLE SORTABLE SEARCHABLE, tags LIST<STRING>, secret ENCRYPTED BYTES, // c
                n NUMBER PREFERRED AS INT64, GRANT READ, WRITE TO Editor, GRANT CREATE TO "_icloud" );
                """
            ])
        let counts = try mutator.runOnText { text in
            let schema: RootstockServer.Schema
            do { schema = try .init(ckdb: text) } catch is Failure { return false }
            #expect(try RootstockServer.Schema(ckdb: schema.ckdb) == schema)
            return true
        }
        #expect(counts.accepted > 0 && counts.refused > 0)
    }

    @Test func xcodeProjects() throws {
        let folder = URL.temporaryDirectory.appending(path: "rootstock-fuzz-\(UUID())/a/b").normalized
        defer { try? FileManager.default.removeItem(at: folder.resolving("../..")) }
        let files = [
            "App/Main.swift": "@main", "Old/A.swift": "",
            "Base.xcconfig": "#include \"Base.xcconfig\"\nA = $(B)\nB = $(A) x",
        ]
        try FolderContents(entries: files.mapValues { .data(Data($0.utf8)) }).write(to: folder)
        try folder.appending(path: "App.xcodeproj").makeFolder()
        var mutator = Mutator(
            "xcode",
            texts: [
                """
                // !$*UTF8*$!
                { rootObject = P; objects = {
                P = { isa = PBXProject; mainGroup = ROOT; targets = (T); buildConfigurationList = L; };
                ROOT = { isa = PBXGroup; children = (G, S, C); sourceTree = "<group>"; };
                G = { isa = PBXGroup; children = (A); path = Old; sourceTree = "<group>"; };
                A = { isa = PBXFileReference; path = A.swift; }; C = { isa = PBXFileReference; path = Base.xcconfig; };
                S = { isa = PBXFileSystemSynchronizedRootGroup; path = App; exceptions = (X); };
                X = { membershipExceptions = (Draft.swift); target = T; };
                T = { name = App; productType = "com.apple.product-type.application"; buildPhases = (B);
                  fileSystemSynchronizedGroups = (S); buildConfigurationList = L; };
                B = { isa = PBXSourcesBuildPhase; files = (U); }; U = { fileRef = A; platformFilters = (ios); };
                L = { buildConfigurations = (D); };
                D = { name = Debug; baseConfigurationReference = C; buildSettings = { PRODUCT_NAME = "$(TARGET_NAME)$(A)";
                  SWIFT_VERSION = 6.0; OTHER_SWIFT_FLAGS = ("$(inherited)", "-DX"); }; }; }; }
                """
            ])
        let counts = try mutator.run(quickCount: 150) { data in
            // A path from the root would only have it list the whole disk.
            guard !data.contains(UInt8(ascii: "\\")), data.count(where: { $0 == UInt8(ascii: "/") }) <= 2,
                !data.contains("= /".utf8),
                !data.contains("\"/".utf8), !data.contains("=/".utf8)
            else { return false }
            try data.write(to: folder.appending(path: "App.xcodeproj/project.pbxproj"))
            do {
                let finder = ProjectFinder(folder: folder) { throw CommandError("No source is read.") }
                let app = try finder.find().app(named: nil).built(for: .iOS)
                _ = (app.settings.languageFlags, app.sources)
            } catch is CommandError { return false }
            return true
        }
        #expect(counts.accepted > 0 && counts.refused > 0)
    }

    @Test func imageHeaders() throws {
        let image = UIGraphicsImageRenderer(size: CGSize(width: 3, height: 2)).image { _ in }
        let files = [image.pngData(), image.jpegData(compressionQuality: 0.5), image.heicData()]
        var mutator = Mutator("images", seeds: files.compactMap(\.self))
        let counts = try mutator.run { data in
            guard let size = UIImage(data: data)?.size else { return false }
            #expect(size.width > 0 && size.height > 0)
            return true
        }
        #expect(counts.accepted > 0 && counts.refused > 0)
    }

    @Test func markdown() throws {
        var mutator = Mutator(
            "markdown",
            texts: [
                "**a *b* c** `d\\`` ~~e~~ [f _g_](https://h.example/(i)) <https://j.example> \\* ![k](l) ^[1 m](inflect: true) ***n***"
            ])
        let counts = try mutator.runOnText { text in
            let plain = String(try AttributedString(markdown: text).characters)
            return plain.utf8.count < text.utf8.count - 30
        }
        #expect(counts.accepted > 0 && counts.refused > 0)
    }
}
