import SwiftData
import Testing

/// Runs random operations in two contexts, and compares every step with `PlainStore`, which is plain Swift values.
@Suite struct RandomOperationsTests {
    /// `ROOTSTOCK_SEEDS=5000` runs more.
    static let seeds = 0..<(ProcessInfo.processInfo.environment["ROOTSTOCK_SEEDS"].flatMap(UInt64.init) ?? 40)

    @Test(arguments: seeds) func contextsAgreeWithThePlainModel(seed: UInt64) throws {
        let difference = try Simulation(seed: seed).run(steps: 150)
        #expect(difference == nil, "seed \(seed): \(difference ?? "")")
    }

    /// With both contexts changing links at once no plain model says who wins, but all must agree afterwards.
    @Test(arguments: seeds) func contextsThatConflictConverge(seed: UInt64) throws {
        let difference = try Simulation(seed: seed).runConflicts(rounds: 12)
        #expect(difference == nil, "seed \(seed): \(difference ?? "")")
    }

    /// A store that forgets the order of an array, and one that loses a value, must both be noticed.
    @Test(arguments: [
        "CREATE TRIGGER bug AFTER UPDATE OF _box_position ON Item BEGIN UPDATE Item SET _box_position = 0; END",
        "CREATE TRIGGER bug AFTER DELETE ON Item BEGIN UPDATE Item SET detail = NULL; END",
    ])
    func aPlantedBugIsCaught(bug: String) throws {
        let isCaught = try (0..<20 as Range<UInt64>).contains { seed in
            let simulation = try Simulation(seed: seed)
            try simulation.folder.shell(bug)
            return try simulation.run(steps: 150) != nil
        }
        #expect(isCaught)
    }
}
