import SwiftData
import Testing

struct SearchTests {
    @Model final class Memo {
        @Attribute(.fullText) var text = ""

        init(_ text: String) { self.text = text }
    }

    @Test func theFullTextIndexFollowsWhatSyncWrites() async throws {
        let cloud = try TestCloud()
        let writer = Device(cloud, schema: Schema([Memo.self]))
        let reader = Device(cloud, schema: Schema([Memo.self]))
        func found(_ text: String) throws -> [String] {
            try reader.context.fetch(FetchDescriptor<Memo>(searchText: text)).map(\.text)
        }
        try writer.edit { context in
            for text in ["green tea", "black coffee"] { context.insert(Memo(text)) }
        }
        try await syncAll(writer, reader)
        #expect(try found("tea") == ["green tea"])

        try writer.edit { context in
            let memos = try context.all(Memo.self)
            context.delete(memos[0])
            memos[1].text = "black tea"
        }
        try await syncAll(writer, reader)
        #expect(try found("tea") == ["black tea"] && found("coffee") == [])
    }
}
