import SwiftData
import Testing

@testable import RootstockSync

@Model
private final class Folder {
    var name: String
    var tags: [String] = []
    var parent: Folder?
    @Relationship(deleteRule: .cascade, inverse: \Folder.parent) var children: [Folder] = []

    init(_ name: String) { self.name = name }

    /// Those above it, and itself if it is inside itself.
    var ancestors: [Folder] {
        var found: [Folder] = []
        while let next = (found.last ?? self).parent, !found.contains(next) { found.append(next) }
        return found
    }
}

extension Device {
    fileprivate func move(_ name: String, into parent: String?) throws {
        try edit { context in
            let folders = try context.all(Folder.self)
            folders.first { $0.name == name }?.parent = folders.first { $0.name == parent }
        }
    }

    fileprivate var tree: [String] {
        get throws { try context.all(Folder.self).map { "\($0.name) in \($0.parent?.name ?? "-")" }.sorted() }
    }
}

/// Models that are inside others of their kind.
struct TreeTests {
    let cloud: TestCloud
    let phone: Device
    let laptop: Device

    init() async throws {
        cloud = try TestCloud()
        phone = Device(cloud, schema: Schema([Folder.self]))
        laptop = Device(cloud, schema: phone.schema)
        laptop.dependencies.clock = { $0 + 60 }
        try phone.edit { context in
            let top = Folder("top")
            top.children = ["a", "b", "c"].map(Folder.init)
            context.insert(top)
        }
        try await syncAll(phone, laptop)
    }

    @Test(arguments: ["phone first", "laptop first", "at once"])
    func theLaterOfTwoCrossedMovesIsUndoneAndCanBeRestored(order: String) async throws {
        try phone.move("a", into: "b")
        try phone.move("b", into: "c")
        try laptop.move("c", into: "a")
        if order == "at once" {
            phone.intercept = { [cloud, phone, laptop] request in
                if request.isModify {
                    phone.intercept = nil
                    try await laptop.sync()
                }
                return cloud.answer(request)
            }
        }
        try await order == "laptop first" ? syncAll(laptop, phone) : syncAll(phone, laptop)
        try await syncAll(phone, laptop)
        #expect(try phone.tree == ["a in b", "b in c", "c in top", "top in -"] && laptop.tree == phone.tree)
        #expect(try laptop.conflicts.map(\.propertyName) == ["parent"])

        try laptop.container.restoreConflict(laptop.conflicts[0])
        try await syncAll(laptop, phone)
        #expect(try phone.tree.contains("c in a") && phone.tree.contains { $0.hasSuffix("in top") })
        #expect(try laptop.tree == phone.tree && phone.conflicts.isEmpty)
    }

    @Test func aCycleThatAnAppMakesOnPurposeStays() async throws {
        let third = Device(cloud, schema: phone.schema)
        try await third.sync()
        try phone.move("a", into: "b")
        try await syncAll(phone, laptop)
        try laptop.move("b", into: "a")
        try await syncAll(laptop, phone, third)
        #expect(try third.tree == ["a in b", "b in a", "c in top", "top in -"] && third.conflicts.isEmpty)
    }

    @Test(arguments: 0..<20 as Range<UInt64>)
    func movesThatKeepATreeOnEachDeviceKeepOneOnAll(seed: UInt64) async throws {
        let chance = Chance(seed: seed)
        let devices = [phone, laptop, Device(cloud, schema: phone.schema, batchSize: 1)]
        for _ in 0..<30 {
            let device = devices[chance.roll(3)]
            guard chance.percent(70) else {
                try await device.sync()
                continue
            }
            try device.edit { context in
                let folders = try context.all(Folder.self)
                guard let folder = chance.pick(folders), let parent = chance.pick(folders) else { return }
                if parent != folder, !parent.ancestors.contains(folder) { folder.parent = parent }
            }
        }
        for device in devices + devices + devices { try await device.sync() }
        #expect(try Set(devices.map { try $0.tree }).count == 1)
        #expect(try phone.context.all(Folder.self).allSatisfy { !$0.ancestors.contains($0) })
    }

    @Test func aWholeTreeComesBackWhateverTheOrderOfItsRows() async throws {
        try phone.move("b", into: "c")
        try phone.move("a", into: "b")
        try await syncAll(phone, laptop)
        let expected = try phone.tree
        try laptop.edit { context in try context.all(Folder.self).filter { $0.name == "c" }.forEach(context.delete) }
        try phone.edit { try $0.all(Folder.self).first { $0.name == "c" }?.tags = ["edited"] }
        try await laptop.sync()
        try await phone.sync()
        try phone.container.restoreConflict(#require(try phone.conflicts.first))
        #expect(try phone.tree == expected)
    }

    @Test func anArrayOfValuesIsOneValue() async throws {
        for (device, tag) in [(phone, "early"), (laptop, "late")] {
            try device.edit { try $0.all(Folder.self).first { $0.name == "a" }?.tags.append(tag) }
        }
        try await syncAll(phone, laptop)
        #expect(try phone.context.all(Folder.self).flatMap(\.tags) == ["late"])
        #expect(try phone.conflicts.map { $0.lostValue as? [String] } == [["early"]])
    }
}
