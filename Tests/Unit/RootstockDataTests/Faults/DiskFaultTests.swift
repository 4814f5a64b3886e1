import CSQLite
import RootstockData
import RootstockStoreTools
import SwiftData
import Testing

private enum Before {
    @Model final class Scan {
        var number: Int
        @Attribute(.externalStorage) var image: Data

        init(_ number: Int) {
            self.number = number
            image = Self.image(number)
        }

        static func image(_ number: Int) -> Data {
            Data(repeating: UInt8(number), count: number % 2 == 0 ? 140_000 : 9_000)
        }
    }
}

private enum After {
    @Model final class Scan {
        @Attribute(originalName: "number") var page: Int
        var title = "Untitled"
        @Attribute(.externalStorage) var image: Data

        init() {
            page = 0
            image = Data()
        }
    }
}

struct DiskFaultTests {
    private static let faults: [(FaultyDisk.Operation, Int32, Bool)] = [
        (.write, SQLITE_IOERR | 3 << 8, false), (.write, SQLITE_FULL, true), (.sync, SQLITE_IOERR | 4 << 8, false),
        (.open, SQLITE_CANTOPEN, true),
    ]

    /// Replaces a file, deletes one and adds one.
    private func step(to number: Int, in context: ModelContext) throws {
        let scans = try context.all(Before.Scan.self)
        if scans.count > 1 { context.delete(scans[0]) }
        scans.last?.number = number * 2
        scans.last?.image = Before.Scan.image(number * 2)
        context.insert(Before.Scan(number * 2 + 1))
    }

    /// The last step that a store has, once it has been found whole.
    private func lastStep(in folder: TemporaryFolder) throws -> Int {
        let scans = try folder.open(Before.Scan.self).all(Before.Scan.self)
        #expect(try StoreCheck(path: folder.store.path).findings() == [])
        #expect(scans.allSatisfy { $0.image == Before.Scan.image($0.number) })
        #expect(Set(scans.map { $0.number / 2 }).count <= 1)
        return (scans.last?.number ?? 0) / 2
    }

    @Test(arguments: faults)
    func aSaveThatMeetsAFaultThrowsAndSucceedsLater(operation: FaultyDisk.Operation, code: Int32, lasting: Bool) throws
    {
        for number in 1... {
            let disk = FaultyDisk()
            defer { disk.remove() }
            let context = try disk.folder.open(Before.Scan.self)
            context.container.durability = .powerCut
            for step in 1...3 { try context.transaction { try self.step(to: step, in: context) } }
            try step(to: 4, in: context)
            disk.fail(operation, number: number, code: code, lasting: lasting)
            let error = Result { try context.save() }.failure
            guard disk.repair() else { return #expect(error == nil && (number > 1 || operation == .open)) }

            #expect(error as? SwiftDataError == .storageFailure && "\(error as Any)".contains(disk.folder.store.path))
            #expect(context.hasChanges)
            #expect(try lastStep(in: disk.folder) == 3)
            // A commit whose sync has failed may still be in the log, for a crash to bring back.
            #expect(try lastStep(in: disk.afterPowerCut { true }) >= 3)
            try context.save()
            #expect(try lastStep(in: disk.folder) == 4)
            #expect(disk.folder.externalFiles.count == 1)
        }
    }

    @Test(arguments: faults, [false, true])
    func aCreationOrMigrationThatMeetsAFaultSucceedsLater(fault: (FaultyDisk.Operation, Int32, Bool), isMigration: Bool)
        throws
    {
        for number in 1... {
            let disk = FaultyDisk()
            defer { disk.remove() }
            if isMigration { try disk.folder.open(Before.Scan.self).add(Before.Scan(2)) }
            disk.fail(fault.0, number: number, code: fault.1, lasting: fault.2)
            let error = Result { try disk.folder.container(After.Scan.self) }.failure
            guard disk.repair() else { return #expect(error == nil && number > 1) }

            #expect(error.map { $0 is SwiftDataError && "\($0)".contains(disk.folder.store.path) } ?? true)
            let scans = try disk.folder.open(After.Scan.self).all(After.Scan.self)
            #expect(scans.map(\.image) == (isMigration ? [Before.Scan.image(2)] : []))
            #expect(try StoreCheck(path: disk.folder.store.path).findings() == [])
        }
    }

    @Test(arguments: [ModelContainer.Durability.processCrash, .powerCut])
    func aPowerCutLeavesAWholeStore(durability: ModelContainer.Durability) throws {
        let disk = FaultyDisk()
        defer { disk.remove() }
        let context = try disk.folder.open(Before.Scan.self)
        context.container.durability = durability
        #expect(context.container.durability == durability)
        var dice = Dice(seed: 1)
        for step in 1...6 {
            try context.transaction { try self.step(to: step, in: context) }
            for tenths in [0, 5, 9, 10] {
                let last = try lastStep(in: disk.afterPowerCut { dice.roll(10) < tenths })
                #expect(last == step || (durability == .processCrash && tenths < 10))
            }
        }
    }

    @Test(arguments: [false, true]) func aPowerCutUndoesASaveOnlyIfTheAppAllowsIt(allows: Bool) throws {
        let disk = FaultyDisk()
        defer { disk.remove() }
        let context = try disk.folder.open(Before.Scan.self)
        if allows { context.container.durability = .processCrash }
        try context.transaction { try step(to: 1, in: context) }
        #expect(try lastStep(in: disk.afterPowerCut { false }) == (allows ? 0 : 1))
    }
}

extension Result {
    fileprivate var failure: Failure? { if case .failure(let error) = self { error } else { nil } }
}
