import SwiftData
import Testing

private enum Apart {
    @Model
    final class Dog {
        var name = ""
        var friend: Cat?
        var toys: [Toy] = []

        init(_ name: String) { self.name = name }
    }

    @Model
    final class Cat {
        var name = ""
        var idol: Dog?
        var rival: Dog?

        init(_ name: String) { self.name = name }
    }

    @Model
    final class Toy {
        var name = ""

        init(_ name: String) { self.name = name }
    }
}

/// With a superclass, whose name sorts after the toy's where the dog's sorts before.
private enum Joined {
    @Model
    class Vertebrate {
        var name = ""
        var toys: [Toy] = []

        init(_ name: String) { self.name = name }
    }

    @Model
    final class Dog: Vertebrate {
        var friend: Cat?

        override init(_ name: String) { super.init(name) }
    }

    @Model
    final class Cat: Vertebrate {
        var idol: Dog?
        var rival: Dog?

        override init(_ name: String) { super.init(name) }
    }

    @Model
    final class Toy {
        var name = ""

        init(_ name: String) { self.name = name }
    }
}

private enum First {
    struct Size: Codable { var width = 1 }

    @Model
    final class Note {
        var title = ""
        var size = Size()
        @Attribute(.externalStorage) var scan: Data?

        init(_ title: String) { self.title = title }
    }
}

private enum Second {
    struct Size: Codable {
        var width = 1
        var height = 7
    }

    @Model(originalName: "Note")
    final class Memo {
        @Attribute(originalName: "title") var heading = ""
        var size = Size()
        @Attribute(.externalStorage, originalName: "scan") var picture: Data?

        init() {}
    }
}

/// After a tidying that has removed each `originalName`.
private enum Third {
    @Model
    final class Memo {
        var heading = ""
        var size = Second.Size()
        @Attribute(.externalStorage) var picture: Data?

        init() {}
    }
}

/// Migrations that change the names and keys by which a store's records find their rows.
struct RenameTests {
    let cloud: TestCloud

    init() throws { cloud = try TestCloud() }

    private func update(_ device: Device, to models: any PersistentModel.Type...) throws {
        device.quit()
        device.schema = Schema(models)
        _ = try device.openWithoutSync()
    }

    private func pets(on device: Device) throws -> [String] {
        let context = try device.context
        let dogs = try context.all(Joined.Dog.self).map {
            "\($0.name) \($0.friend?.name ?? "-") \($0.toys.map(\.name))"
        }
        return try (dogs + context.all(Joined.Cat.self).map { "\($0.name) \($0.idol?.name ?? "-")" }).sorted()
    }

    @Test func modelsThatGainASuperclassKeepTheirRecords() async throws {
        let devices = (0..<3).map { _ in Device(cloud, schema: Schema([Apart.Dog.self])) }
        let (first, second, late) = (devices[0], devices[1], devices[2])
        try first.edit { context in
            let (rex, tom, gone) = (Apart.Dog("Rex"), Apart.Cat("Tom"), Apart.Dog("Gone"))
            for model in [rex, tom, gone] as [any PersistentModel] { context.insert(model) }
            rex.friend = tom
            tom.idol = rex
            rex.toys = ["ball", "bone", "rope"].map(Apart.Toy.init)
        }
        try await syncAll(first, second, late)
        let names = try await Set(cloud.records().map(\.recordName))
        try first.edit { context in
            try context.all(Apart.Cat.self)[0].name = "Thomas"
            for dog in try context.all(Apart.Dog.self) {
                if dog.name == "Gone" { context.delete(dog) } else { dog.toys.remove(at: 1) }
            }
        }
        for device in [first, second] { try update(device, to: Joined.Dog.self, Joined.Cat.self) }
        let fresh = Device(cloud, schema: first.schema)
        try await syncAll(first, second, late, fresh)
        #expect(try await Set(cloud.records().map(\.recordName)).isStrictSubset(of: names))

        try second.edit { $0.insert(Joined.Cat("Kit")) }
        try late.edit { try $0.all(Apart.Dog.self)[0].name = "King" }
        try await syncAll(first, second, late, fresh)
        for device in [first, second, fresh] {
            #expect(try pets(on: device) == [#"King Thomas ["ball", "rope"]"#, "Kit -", "Thomas King"])
        }
        #expect(try late.context.all(Apart.Cat.self).map(\.name) == ["Thomas", "Kit"])
        #expect(try first.conflicts.isEmpty)
    }

    @Test func aLostOriginalNameDoublesAndLosesNothing() async throws {
        let devices = (0..<3).map { _ in Device(cloud, schema: Schema([First.Note.self])) }
        let (first, second, late) = (devices[0], devices[1], devices[2])
        try first.edit { context in
            let note = First.Note("Milk")
            note.scan = .picture("cow")
            context.insert(note)
        }
        try await syncAll(first, second, late)
        try first.edit { try $0.all(First.Note.self)[0].title = "Cream" }
        for device in [first, second] {
            try update(device, to: Second.Memo.self)
            try update(device, to: Third.Memo.self)
        }
        try late.edit { $0.insert(First.Note("Tea")) }
        let fresh = Device(cloud, schema: first.schema)
        try await syncAll(late, first, second, fresh)
        for device in [first, second, fresh] {
            let memos = try device.context.all(Third.Memo.self)
            #expect(memos.map { "\($0.heading) \($0.picture?.pictureName ?? "-")" }.sorted() == ["Cream cow", "Tea -"])
        }
        #expect(try late.context.all(First.Note.self).map(\.title) == ["Cream", "Tea"])
        #expect(try await cloud.records().count == 2)
        #expect(try first.conflicts.isEmpty)

        try late.edit { try $0.all(First.Note.self)[0].title = "Butter" }
        try await Task.sleep(for: .milliseconds(5))
        try fresh.edit { try $0.all(Third.Memo.self).first { $0.heading == "Cream" }?.heading = "Cheese" }
        try await syncAll(late, fresh, first, second)
        try await syncAll(late, fresh)
        #expect(try late.context.all(First.Note.self).map(\.title) == ["Cheese", "Tea"])
        #expect(try fresh.conflicts.map { $0.lostValue as? String } == ["Butter"])
    }

    @Test func aStructsNewFieldIsNoEdit() async throws {
        let (updated, late) = (
            Device(cloud, schema: Schema([First.Note.self])), Device(cloud, schema: Schema([First.Note.self]))
        )
        try late.edit { $0.insert(First.Note("Milk")) }
        try await syncAll(late, updated)
        try late.edit { try $0.all(First.Note.self)[0].size.width = 3 }
        try update(updated, to: Second.Memo.self)
        try await syncAll(updated, late)
        let found = FetchDescriptor(predicate: #Predicate<Second.Memo> { $0.size.width == 3 && $0.size.height == 7 })
        #expect(try updated.context.fetchCount(found) == 1)
        #expect(try updated.conflicts.isEmpty)
    }
}
