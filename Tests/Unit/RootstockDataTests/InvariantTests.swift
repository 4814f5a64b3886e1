// It needs the engine's internal names, which a release build does not have.
#if DEBUG
    import SwiftData
    import Testing

    @testable import RootstockData

    /// The checkers themselves. `make test` has them look at every save of every other test.
    struct InvariantTests {
        @Model final class Folder {
            @Relationship(inverse: \File.folder) var files = [File]()
            init() {}
        }

        @Model final class File {
            var folder: Folder?
            init() {}
        }

        private let place = TemporaryFolder()
        private let context: ModelContext
        private let folder = Folder()
        private var list: LinkList { folder._$record.list(of: folder._$record.type.relationships[0]) }

        init() throws {
            context = try place.open(Folder.self)
            folder.files = [File(), File()]
            try context.add(folder)
        }

        @Test func aSoundContextBreaksNone() { #expect(context.graph.brokenInvariants == []) }

        @Test func aModelUnderAnotherKeyIsFound() {
            folder._$record.key = 7
            #expect(context.graph.brokenInvariants == ["Folder 7 is listed as 1"])
            folder._$record.key = 1
        }

        @Test func aMemberThatIsListedTwiceIsFound() {
            list.append(folder.files[0]._$record, isEdit: false)
            #expect(context.graph.brokenInvariants == ["Folder 1 in files has a member twice"])
        }

        @Test func aLinkWithOneSideIsFound() {
            let stray = File()
            context.insert(stray)
            list.append(stray._$record, isEdit: false)
            #expect(context.graph.brokenInvariants == ["Folder 1 in files has a member whose folder is another"])
        }
    }
#endif
