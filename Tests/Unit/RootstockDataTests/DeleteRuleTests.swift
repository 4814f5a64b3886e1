import SwiftData
import Testing

@Suite struct DeleteRuleTests {
    @Model final class Owner {
        var name: String
        @Relationship(deleteRule: .cascade, inverse: \Part.cascadeOwner) var cascaded: [Part] = []
        @Relationship(deleteRule: .nullify, inverse: \Part.nullifyOwner) var nullified: [Part] = []
        @Relationship(deleteRule: .deny, inverse: \Part.denyOwner) var denied: [Part] = []
        @Relationship(deleteRule: .noAction, inverse: \Part.noActionOwner) var ignored: [Part] = []
        init(_ name: String = "") { self.name = name }
    }
    @Model final class Part {
        var cascadeOwner: Owner?
        var nullifyOwner: Owner?
        var denyOwner: Owner?
        var noActionOwner: Owner?
        @Relationship(deleteRule: .cascade) var next: Part?
        init() {}
    }
    @Model final class Receipt {
        var owner: Owner
        init(owner: Owner) { self.owner = owner }
    }

    enum Path: CaseIterable {
        case loaded, unloaded, batch

        /// Deletes every owner, and saves.
        func delete(in context: ModelContext) throws {
            let deleter = self == .unloaded ? context.sibling : context
            if self == .batch { try deleter.delete(model: Owner.self) }
            for owner in try deleter.all(Owner.self) { deleter.delete(owner) }
            try deleter.save()
        }
    }

    let folder = TemporaryFolder()
    let context: ModelContext
    let owner = Owner("Ann")
    let part = Part()

    init() throws {
        context = try folder.open(Owner.self, Receipt.self)
        try context.add(owner)
    }

    @Test(arguments: Path.allCases) func cascadeDeletesRecursively(path: Path) throws {
        owner.cascaded = [part]
        part.next = Part()
        try context.save()
        try path.delete(in: context)
        #expect(try folder.shell("SELECT count(*) FROM Part") == "0")
        #expect(part.modelContext == nil)
    }

    @Test(arguments: Path.allCases) func nullifyKeepsTheTargets(path: Path) throws {
        owner.nullified = [part]
        try context.save()
        try path.delete(in: context)
        #expect(part.nullifyOwner == nil)
        #expect(try folder.shell("SELECT count(*), count(nullifyOwner) FROM Part") == "1|0")
    }

    @Test(arguments: Path.allCases) func denyRefusesAndDeletesNothing(path: Path) throws {
        (owner.denied, owner.cascaded) = ([part], [Part()])
        try context.save()
        expectError(.modelValidationFailure, naming: "Owner.denied", ".deny") { try path.delete(in: context) }
        #expect(try folder.shell("SELECT count(*) FROM Part; SELECT count(*) FROM Owner") == "2\n1")
        context.rollback()
        context.delete(part)
        try context.save()
        try path.delete(in: context)
        #expect(try context.all(Owner.self).isEmpty)
    }

    @Test(arguments: Path.allCases) func noActionLeavesTheKeyWhichReadsAsNil(path: Path) throws {
        owner.ignored = [part]
        try context.save()
        try path.delete(in: context)
        #expect(try folder.shell("SELECT noActionOwner FROM Part") == "1")
        #expect(part.noActionOwner == nil)
        try context.add(Owner("Bob"))
        #expect(try context.sibling.only(Part.self).noActionOwner == nil)
    }

    @Test(arguments: Path.allCases) func aRequiredLinkProtectsItsTarget(path: Path) throws {
        _ = Receipt(owner: owner)
        try context.save()
        expectError(.modelValidationFailure, naming: "Receipt.owner") { try path.delete(in: context) }
    }

    @Test func arraysKeepADeletedModelUntilTheSaveSoThatOffsetsStayRight() throws {
        owner.nullified = [Part(), Part(), part]
        try context.save()
        for offset in [0, 1] { context.delete(owner.nullified[offset]) }
        try context.save()
        #expect(owner.nullified == [part])
    }

    @Test func aCascadeReachesAChildThatAnotherContextJustAdded() throws {
        context.delete(owner)
        let other = context.sibling
        try other.only(Owner.self).cascaded.append(Part())
        try other.save()
        try context.save()
        #expect(try other.all(Part.self).isEmpty)
    }

    @Test func aModelThatIsInsertedAndDeletedLeavesNoTrace() throws {
        owner.nullified.append(part)
        context.delete(part)
        try context.save()
        #expect(owner.nullified.isEmpty && part.modelContext == nil)
        #expect(try folder.shell("SELECT count(*) FROM Part") == "0")
    }

    @Test func aBatchDeleteRespectsUnsavedChanges() throws {
        owner.cascaded = [part]
        let keeper = try context.add(Owner("Bob"))
        keeper.cascaded.append(part)
        context.insert(Owner("Ann"))
        try context.delete(model: Owner.self, where: #Predicate { $0.name == "Ann" })
        try context.save()
        #expect(
            try context.sibling.all(Owner.self).map { ($0.name, $0.cascaded.count) }.elementsEqual([("Bob", 1)], by: ==)
        )
    }

    @Test func aBatchDeleteActsAtOnceAndLeavesOtherChangesPending() throws {
        context.insert(Owner("Ann"))
        context.insert(Owner("Bob"))
        try context.delete(model: Owner.self, where: #Predicate { $0.name == "Ann" })
        #expect(try context.sibling.all(Owner.self).map(\.name) == ["Ann"])
        #expect(try context.all(Owner.self).map(\.name) == ["Bob"])
    }

    @Test func aDeletedModelKeepsItsLastValues() throws {
        owner.cascaded = [part]
        try context.save()
        context.delete(owner)
        #expect(owner.isDeleted && part.isDeleted)
        try context.save()
        #expect(owner.name == "Ann" && owner.cascaded == [part] && part.cascadeOwner === owner)
        #expect(!owner.isDeleted && owner.modelContext == nil)
    }
}
