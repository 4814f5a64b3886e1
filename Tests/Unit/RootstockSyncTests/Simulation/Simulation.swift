import RootstockServer
import RootstockSupport
import SwiftData

@testable import RootstockSync

/// Random choices that a seed repeats.
final class Chance: Sendable {
    private let state: Guarded<UInt64>

    init(seed: UInt64) { state = Guarded(seed) }

    func next() -> UInt64 {
        state.withValue { state in
            state &+= 0x9E37_79B9_7F4A_7C15
            return Fingerprint.mix(state, 1) | 1
        }
    }

    func roll(_ count: Int) -> Int { Int(next() >> 32) % count }
    func percent(_ likelihood: Int) -> Bool { roll(100) < likelihood }
    func pick<Item>(_ items: [Item]) -> Item? { items.isEmpty ? nil : items[roll(items.count)] }
}

/// Devices that edit and sync through a bad network. One thing happens at a time, so a seed repeats a run exactly; what
/// would be concurrent happens in the middle of a request.
final class Simulation: @unchecked Sendable {
    struct Violation: Error, CustomStringConvertible { let description: String }

    let cloud: TestCloud
    private(set) var trace: [String] = []
    /// Plants a bug, by changing what the server has answered.
    var tamper: (Request, Response) throws -> Response = { $1 }
    private let chance: Chance
    private let editor: Editor
    private var devices: [Device] = []
    private var time: Int64 = 1_800_000_000_000
    private var delayed: [Request] = []
    private var hasDeliveredLate = false
    private var backup: URL?
    /// The devices that are in the middle of a request.
    private var busy: [Int] = []
    private var faultRate: Int
    /// With one writer and a server that forgets nothing, any conflict is a false one.
    private let hasOneWriter: Bool

    /// Whether some devices start with an older build, and tools and other builds open their stores.
    private let mixesBuilds: Bool
    private var builds: [Int: Build] = [:]
    /// The devices whose stores have never had all the models.
    private var outdated: Set<Int> = []

    init(seed: UInt64, mixesBuilds: Bool = false) throws {
        self.mixesBuilds = mixesBuilds
        let chance = Chance(seed: seed)
        self.chance = chance
        cloud = try TestCloud()
        editor = Editor(chance: chance)
        faultRate = [0, 5, 15, 30][chance.roll(4)]
        hasOneWriter = chance.percent(15)
        _ = try cloud.token(of: "ada")
        devices = (0..<3 + chance.roll(2)).map { makeDevice($0) }
        for number in devices.indices where mixesBuilds {
            outdated.insert(number)
            try install([.current, .current, .older, .older, .tool][chance.roll(5)], on: number)
        }
    }

    func run(steps: Int = 45) async throws {
        defer { for device in devices { device.quit() } }
        for _ in 0..<steps { try await step() }
        try await settle()
        try check()
    }

    private func makeDevice(_ number: Int, url: URL? = nil) -> Device {
        let device = Device(cloud, url: url, batchSize: [1, 2, 5, 400][chance.roll(4)])
        let skew: Int64 = [0, 0, 40, -40, 86_400_000, -31_536_000_000][chance.roll(6)]
        device.dependencies.clock = { [unowned self] _ in Date(wireTimestamp: time + skew) }
        device.dependencies.random = { [chance] in chance.next() }
        device.crashes = { [unowned self] in chance.roll(800) < faultRate }
        device.intercept = { [unowned self] in try await carry($0, of: number) }
        return device
    }

    private func step() async throws {
        time += 10
        let number = chance.roll(devices.count)
        if mixesBuilds, chance.percent(25), let build = chance.pick(Build.allCases) {
            guard chance.percent(70) else { return try install(build, on: number) }
            return try await visit(number, with: build)
        }
        switch chance.roll(100) {
        case ..<55: try edit(on: number)
        case ..<89: try await sync(number)
        case ..<94: deliverLate()
        case ..<96 where faultRate > 0:
            let bytes = chance.percent(50) ? nil : chance.roll(6_000) + 1
            trace.append("quota \(bytes ?? 0)")
            try cloud.cloud.setQuota(bytes: bytes)
        case ..<98 where !hasOneWriter && backup == nil: backup = try cloud.backUp()
        default:
            guard let file = backup.take() else { return }
            trace.append("the server is restored")
            try cloud.restore(file)
        }
    }

    private func install(_ build: Build, on number: Int) throws {
        trace.append("\(number): starts the build \(build)")
        devices[number].quit()
        devices[number].schema = build.schema
        builds[number] = build
        _ = try devices[number].container
        if build == .current { outdated.remove(number) }
    }

    /// Another program uses a device's store while its app is running, with or without syncing.
    private func visit(_ number: Int, with build: Build) async throws {
        let (app, appBuild) = (devices[number], builds[number])
        // The update moves a join table, which it cannot do under a running older build.
        if build == .current, outdated.contains(number) { app.quit() } else { _ = try app.container }
        devices[number] = makeDevice(number, url: app.url)
        try install(build, on: number)
        if chance.percent(70) { try edit(on: number) }
        if chance.percent(60) { try await sync(number) }
        trace.append("\(number): returns to its app")
        devices[number].quit()
        devices[number] = app
        builds[number] = appBuild
    }

    private func edit(on number: Int) throws {
        let writer = hasOneWriter ? 0 : number
        guard !devices[writer].hasCrashed else { return }
        let device = devices[writer]
        if let build = builds[writer], build != .current {
            let whole = try outdated.contains(writer) ? nil : ModelContext(device.openWithoutSync(library))
            trace.append("\(writer): \(try editor.edit(device, as: build, whole: whole))")
        } else {
            trace.append("\(writer): \(try editor.edit(device))")
        }
        restartIfCrashed(writer)
    }

    private func sync(_ number: Int) async throws {
        guard !busy.contains(number) else { return }
        busy.append(number)
        trace.append("\(number): syncs")
        let state = try await devices[number].failedSync()
        trace.append("\(number): \(devices[number].hasCrashed ? "crashed" : "\(state ?? .idle)")")
        if state == .failed || state == .changesRefused, !devices[number].hasCrashed {
            throw Violation(
                description: "Device \(number) failed: \(try devices[number].status.lastError?.description ?? "")")
        }
        busy.removeLast()
        if state == .zoneDeleted { try? await devices[number].container.uploadToCurrentAccount() }
        restartIfCrashed(number)
    }

    private func restartIfCrashed(_ number: Int) {
        if devices[number].hasCrashed, !busy.contains(number) { devices[number].quit() }
    }

    private func carry(_ request: Request, of number: Int) async throws -> Response {
        try await interleave(with: number)
        let fault = chance.percent(faultRate) ? chance.roll(6) : nil
        if let fault { trace.append("\(number): fault \(fault) in \(request.url.lastPathComponent)") }
        switch fault {
        case 0: throw Lost()
        case 1: return try TestCloud.refusal(.throttled)
        case 2:
            delayed.append(request)
            throw Lost()
        case 3: delayed.append(request)
        case 4: _ = cloud.answer(request)
        default: break
        }
        let response = try tamper(request, cloud.answer(request))
        // A reply may be late too.
        try await interleave(with: number)
        if fault == 5 { throw Lost() }
        return response
    }

    private func interleave(with number: Int) async throws {
        guard busy.count == 1, chance.percent(faultRate / 2) else { return }
        time += 1
        switch chance.roll(4) {
        case 0: try edit(on: number)
        case 1: deliverLate()
        default:
            let other = chance.roll(devices.count)
            try edit(on: other)
            try await sync(other)
        }
    }

    private func deliverLate() {
        guard !delayed.isEmpty else { return }
        let request = delayed.remove(at: chance.roll(delayed.count))
        hasDeliveredLate = hasDeliveredLate || request.isModify
        trace.append("a late \(request.url.lastPathComponent) arrives")
        _ = cloud.answer(request)
    }

    /// Ends the faults, and syncs until a whole round has changed nothing.
    private func settle() async throws {
        faultRate = 0
        while !delayed.isEmpty { deliverLate() }
        try cloud.cloud.setQuota(bytes: nil)
        // What only a tool or an older build syncs must be complete too.
        for number in devices.indices where outdated.contains(number) { try install(.current, on: number) }
        // One more, which has only the server to go by.
        devices.append(makeDevice(devices.count))
        var last: [String?] = []
        for _ in 0..<8 {
            for number in devices.indices { try await sync(number) }
            let tags = try await cloud.records().map(\.recordChangeTag)
            if tags == last, try devices.allSatisfy({ try $0.status.state == .idle }) { return }
            last = tags
        }
        throw Violation(description: "The devices never come to rest.")
    }

    private func check() throws {
        for number in devices.indices where builds[number] ?? .current != .current { try install(.current, on: number) }
        let contents = try devices.map { try $0.contents + $0.conflicts.map(\.id) }
        trace += contents[0]
        for (number, content) in contents.enumerated() where content != contents[0] {
            let difference = Set(content).symmetricDifference(contents[0]).sorted()
            throw Violation(description: "Devices 0 and \(number) disagree: \(difference)")
        }
        let conflicts = try devices[0].conflicts
        // But a late copy of a creation revives a deleted record, which a device that never had it must take for an edit.
        if hasOneWriter, let conflict = conflicts.first(where: { $0.propertyName != nil || !hasDeliveredLate }) {
            throw Violation(description: "One writer has a conflict: \(conflict)")
        }
        let losses = try editor.losses(in: devices[0].context, conflicts: conflicts)
        guard losses.isEmpty else { throw Violation(description: "Lost: \(losses)") }
    }
}
