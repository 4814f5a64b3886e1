import RootstockPrelude
import SwiftData
import Testing

/// Structs that gain and lose fields, and models that gain a superclass.
struct ShapeMigrationTests {
    private let folder = TemporaryFolder()

    enum Narrow {
        struct Style: Codable, Equatable { var size: Int }
        @Model final class Page {
            var style = Style(size: 1)
            var earlier = [Style]()
            init() {}
        }
    }

    enum Wide {
        @_FieldDefaults struct Style: Codable, Equatable, _HasFieldDefaults {
            var size: Int
            var font = "serif"
        }
        @Model final class Page {
            var style: Style
            var earlier = [Style]()
            init(_ style: Style) { self.style = style }
        }
    }

    enum WithExample {
        struct Style: Codable, Equatable {
            var size: Int
            var isBold = true
        }
        @Model final class Page {
            var style = Style(size: 1)
            init() {}
        }
    }

    enum Demanding {
        struct Style: Codable {
            var size: Int
            var colour: String
        }
        @Model final class Page {
            var style: Style
            init(_ style: Style) { self.style = style }
        }
    }

    private func addNarrowPage() throws {
        let page = Narrow.Page()
        (page.style.size, page.earlier) = (9, [Narrow.Style(size: 2)])
        try folder.open(Narrow.Page.self).add(page)
    }

    @Test func aNewFieldGetsItsDefaultAlsoInPredicates() throws {
        try addNarrowPage()
        let context = try folder.open(Wide.Page.self)
        #expect(
            try context.fetchCount(FetchDescriptor(predicate: #Predicate<Wide.Page> { $0.style.font == "serif" })) == 1)
        let page = try context.only(Wide.Page.self)
        #expect(page.style == Wide.Style(size: 9) && page.earlier == [Wide.Style(size: 2)])
    }

    @Test func theModelsDefaultValueSuppliesANewField() throws {
        try addNarrowPage()
        #expect(try folder.open(WithExample.Page.self).only(WithExample.Page.self).style == WithExample.Style(size: 9))
    }

    @Test func aNewFieldWithoutADefaultIsRefused() throws {
        try addNarrowPage()
        expectError(.loadIssueModelContainer, naming: "Page.style", "colour") { try folder.open(Demanding.Page.self) }
    }

    @Test func aBuildThatLacksAFieldKeepsItThroughItsEdits() throws {
        try folder.open(Wide.Page.self).add(Wide.Page(Wide.Style(size: 1, font: "mono")))
        do {
            let context = try folder.open(Narrow.Page.self)
            try context.only(Narrow.Page.self).style.size = 5
            try context.add(Narrow.Page())
        }
        let styles = try folder.open(Wide.Page.self).all(Wide.Page.self).map(\.style)
        #expect(styles == [Wide.Style(size: 5, font: "mono"), Wide.Style(size: 1)])
    }

    enum Rich {
        struct Step: Codable, Equatable {
            var name: String
            var minutes: Int
            var note: String?
        }
        struct Method: Codable {
            var note = ""
            var steps: [Step]
            var byCook: [String: Step]
        }
        @Model final class Recipe {
            var method: Method
            init(_ steps: [Step]) { method = Method(steps: steps, byCook: ["Ann": steps[0]]) }
        }
    }

    enum Poor {
        struct Step: Codable {
            var name: String
            var minutes: Int
        }
        struct Method: Codable {
            var note = ""
            var steps: [Step]
            var byCook: [String: Step]
        }
        @Model final class Recipe {
            var method: Method
            init(_ method: Method) { self.method = method }
        }
    }

    @Test func unknownFieldsStayWithTheirElementsAtAnyDepth() throws {
        let steps = zip(["a", "b", "c", "d"], 1...).map { Rich.Step(name: $0, minutes: $1, note: $0) }
        try folder.open(Rich.Recipe.self).add(Rich.Recipe(steps))
        do {
            let context = try folder.open(Poor.Recipe.self)
            let recipe = try context.only(Poor.Recipe.self)
            recipe.method.steps = [
                .init(name: "B", minutes: 2), recipe.method.steps[2], .init(name: "new", minutes: 9),
            ]
            try context.save()
        }
        let method = try folder.open(Rich.Recipe.self).only(Rich.Recipe.self).method
        #expect(method.steps.map(\.note) == ["b", "c", nil] && method.byCook["Ann"]?.note == "a")
    }

    enum Apart {
        @Model final class Cat {
            var name: String
            var home: Home?
            init(_ name: String) { self.name = name }
        }
        @Model final class Dog {
            var name: String
            var tricks = 2
            init(_ name: String) { self.name = name }
        }
        @Model final class Home {
            var cats = [Cat]()
            var dogs = [Dog]()
            init() {}
        }
    }

    enum Joined {
        @Model class Pet {
            var name = ""
            var age = 1
            init() {}
        }
        @Model final class Cat: Pet {
            var home: Home?
            override init() { super.init() }
        }
        @Model final class Dog: Pet {
            var tricks = 0
            override init() { super.init() }
        }
        @Model final class Home {
            var cats = [Cat]()
            var dogs = [Dog]()
            init() {}
        }
    }

    @Test func modelsThatGainASuperclassKeepTheirRowsLinksAndIdentifiers() throws {
        var identifiers: [PersistentIdentifier] = []
        do {
            let home = Apart.Home()
            (home.cats, home.dogs) = (["Tom", "Kit"].map(Apart.Cat.init), ["Rex", "Bo"].map(Apart.Dog.init))
            try folder.open(Apart.Home.self).add(home)
            identifiers = home.cats.map(\.id) + home.dogs.map(\.id)
        }
        let context = try folder.open(Joined.Home.self, Joined.Pet.self)
        let home = try context.only(Joined.Home.self)
        #expect(home.cats.map(\.name) == ["Tom", "Kit"] && home.cats.allSatisfy { $0.home == home })
        #expect(home.dogs.map { "\($0.name) \($0.age) \($0.tricks)" } == ["Rex 1 2", "Bo 1 2"])
        #expect(identifiers.map { (context.model(for: $0) as? Joined.Pet)?.name } == ["Tom", "Kit", "Rex", "Bo"])
        #expect(try context.all(Joined.Pet.self).count == 4 && folder.findings() == [])
        #expect(try folder.open(Apart.Home.self).all(Apart.Dog.self).map(\.name).sorted() == ["Bo", "Rex"])
    }
}
