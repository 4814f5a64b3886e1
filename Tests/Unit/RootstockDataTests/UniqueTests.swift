import SwiftData
import Testing

@Suite struct UniqueTests {
    @Model final class Tag {
        @Attribute(.unique) var name: String
        var colour: String
        var posts: [Post]?
        init(_ name: String, colour: String = "") {
            self.name = name
            self.colour = colour
        }
    }
    @Model final class Post {
        #Unique<Post>([\.topic, \.slug], [\.code])
        #Index<Post>([\.rank], [\.slug, \.rank])
        var slug: String
        var code: Int?
        var rank = 0
        var tags: [Tag] = []
        var topic: Topic?
        var related: [Topic] = []
        init(_ slug: String, topic: Topic? = nil) {
            self.slug = slug
            self.topic = topic
        }
    }
    @Model final class Topic {
        @Attribute(.unique) var id: Int
        @Relationship(inverse: \Post.topic) var posts: [Post] = []
        init(_ id: Int) { self.id = id }
    }

    let folder = TemporaryFolder()
    let context: ModelContext

    init() throws { context = try folder.open(Post.self) }

    @Test(arguments: [false, true]) func twoInsertsMakeOneRowThatBothObjectsAndAllLinksLeadTo(savesBetween: Bool) throws
    {
        let (first, second) = (Tag("swift", colour: "red"), Tag("swift", colour: "blue"))
        let (a, b) = (Post("a"), Post("b"))
        a.tags = [first]
        b.tags = [Tag("before"), second, Tag("after")]
        context.insert(a)
        if savesBetween { try context.save() }
        let early = second.id
        try context.add(b)

        #expect(try folder.shell("SELECT colour FROM Tag WHERE name = 'swift'") == "blue")
        #expect(first.colour == "blue" && second.id == first.id && context.model(for: early) === first)
        #expect(second.posts == [a, b] && b.tags[1] === first)
        #expect(
            try context.sibling.all(Post.self).map { $0.tags.map(\.name) } == [
                ["swift"], ["before", "swift", "after"],
            ])
        second.colour = "green"
        try context.save()
        #expect(try first.colour == "green" && folder.shell("SELECT colour FROM Tag WHERE name = 'swift'") == "green")
        context.delete(second)
        try context.save()
        #expect(a.tags.isEmpty)
    }

    @Test func keysCompareAsSwiftStringsDo() throws {
        try context.add(Tag("Jose\u{301}"))
        try folder.open(Post.self).add(Tag("Jos\u{E9}", colour: "composed"))
        try folder.open(Post.self).add(Tag("JOSÉ"))
        #expect(try context.all(Tag.self).map(\.colour) == ["composed", ""])
    }

    @Test func eachConstraintAppliesByItselfAndNilNeverClashes() throws {
        let topic = Topic(1)
        for post in [Post("a"), Post("a"), Post("a", topic: topic), Post("b", topic: topic)] { try context.add(post) }
        #expect(try context.all(Post.self).count == 4)
        let again = Post("a", topic: Topic(1))
        (again.rank, again.related) = (5, [Topic(2), Topic(1)])
        try context.add(again)
        #expect(try context.all(Post.self).map(\.rank) == [0, 0, 5, 0])
        #expect(try context.sibling.all(Post.self)[2].related.map(\.id) == [2, 1])
        #expect(try context.all(Topic.self).count == 2)
    }

    @Test func editingIntoAClashMergesAndSwappingDoesNot() throws {
        let (a, b) = (try context.add(Tag("a", colour: "red")), try context.add(Tag("b", colour: "blue")))
        (a.name, b.name) = ("b", "a")
        try context.save()
        #expect(try folder.shell("SELECT name, colour FROM Tag ORDER BY _id") == "b|red\na|blue")
        b.posts = [Post("p")]
        b.name = "b"
        try context.save()
        #expect(try folder.shell("SELECT name, colour FROM Tag") == "b|red")
        #expect(a.posts?.count == 1 && b.colour == "red")
    }

    @Test func aKeyCanBeDeletedAndInsertedInOneSave() throws {
        context.delete(try context.add(Tag("a", colour: "old")))
        try context.add(Tag("a", colour: "new"))
        #expect(try folder.shell("SELECT _id, colour FROM Tag") == "2|new")
    }

    @Test func constraintsAreRealIndexes() throws {
        let indexes = try folder.shell("SELECT sql FROM sqlite_schema WHERE type = 'index' AND tbl_name = 'Post'")
        for columns in [#"("topic", "slug")"#, #"("code")"#, #"("rank")"#, #"("slug", "rank")"#] {
            #expect(indexes.contains(columns))
        }
        let entity = try #require(context.container.schema.entity(for: Post.self))
        #expect(
            entity.uniquenessConstraints == [["topic", "slug"], ["code"]]
                && entity.indices == [["rank"], ["slug", "rank"]])
    }
}
