import SwiftData
import Testing

@Suite struct LinkMigrationTests {
    enum OneWay {
        @Model class Dog {
            var name = ""
            @Attribute(.externalStorage) var story = ""
            init(_ name: String) { self.name = name }
        }
        @Model final class Puppy: Dog {
            var weeks = 1
            init() { super.init("pup") }
        }
        @Model final class Park {
            var dogs: [Dog] = []
            init() {}
        }
    }
    enum OneToMany {
        @Model final class Dog {
            var name = ""
            var story = ""
            var park: Park?
            init() {}
        }
        @Model final class Park {
            var dogs: [Dog] = []
            init() {}
        }
    }
    enum ManyToMany {
        @Model final class Dog {
            var name = ""
            @Relationship(originalName: "park") var parks: [Park]?
            init() {}
        }
        @Model final class Park {
            @Relationship(originalName: "dogs") var visitors: [Dog] = []
            init() {}
        }
    }

    @Test func linksAndTheirOrderSurviveEachChangeOfShape() throws {
        let folder = TemporaryFolder()
        let story = String(repeating: "é", count: 100_000)
        do {
            let context = try folder.open(OneWay.Park.self)
            let (a, b, park) = (try context.add(OneWay.Dog("a")), try context.add(OneWay.Dog("b")), OneWay.Park())
            (park.dogs, a.story) = ([b, a], story)
            try context.add(park)
        }
        do {
            let context = try folder.open(OneWay.Park.self, OneWay.Puppy.self)
            try context.only(OneWay.Park.self).dogs.insert(OneWay.Puppy(), at: 1)
            try context.save()
            #expect(try context.sibling.only(OneWay.Park.self).dogs.map(\.name) == ["b", "pup", "a"])
        }
        do {
            let context = try folder.open(OneToMany.Park.self)
            let park = try context.only(OneToMany.Park.self)
            #expect(park.dogs.map(\.name) == ["b", "a"] && park.dogs[0].park === park && park.dogs[1].story == story)
            #expect(folder.externalFiles.isEmpty)
        }
        do {
            let context = try folder.open(ManyToMany.Park.self)
            let park = try context.only(ManyToMany.Park.self)
            #expect(park.visitors.map(\.name) == ["b", "a"] && park.visitors[0].parks == [park])
            park.visitors[0].parks?.append(ManyToMany.Park())
            try context.save()
        }
        #expect(try folder.shell("PRAGMA integrity_check; PRAGMA foreign_key_check") == "ok")
    }

    enum Single {
        @Model final class Dog {
            var name = ""
            init() {}
        }
        @Model final class Park {
            var dogs: Dog?
            init() {}
        }
    }

    @Test func anArrayWithSeveralTargetsCannotBecomeOneLink() throws {
        let (folder, park) = (TemporaryFolder(), OneWay.Park())
        park.dogs = [OneWay.Dog("a"), OneWay.Dog("b")]
        try folder.open(OneWay.Park.self).add(park)
        expectError(.loadIssueModelContainer, naming: "Park.dogs", "several") { try folder.open(Single.Park.self) }
    }
}
