import RootstockSQLite

/// Marks a record that takes a unique key which another has given up.
///
/// The two may reach the server apart. Without the mark, a device that fetched in between would merge them.
struct UniqueKeyHandover {
    /// The time at which a deleted record gives up its key: no version of it will ever cover that.
    static let never = Int64.max / 2

    let ledger: Ledger
    private var claims: [(name: String, keys: [Int64])] = []

    init(ledger: Ledger) { self.ledger = ledger }

    /// - Parameter old: What the entry's row showed before.
    mutating func note(_ entry: Entry, of model: CloudModel, formerly old: [String: UInt64], at time: Int64) throws {
        guard !model.local.uniqueKeys.isEmpty else { return }
        let before = Self.keys(in: old, of: model)
        let after = Self.keys(in: entry.shown, of: model)
        guard before != after else { return }
        for key in before where !after.contains(key) {
            try ledger.connection.execute(
                "REPLACE INTO _rootstock_sync_release VALUES (\(key), \(.text(entry.name)), \(time))")
        }
        if !after.isEmpty { claims.append((entry.name, after)) }
    }

    /// Call this once every row has been staged, since a key may be claimed before it is released.
    func finish() throws {
        guard try ledger.connection.integer("SELECT EXISTS (SELECT 1 FROM _rootstock_sync_release)") == 1 else {
            return
        }
        for (name, keys) in claims {
            let releases = try ledger.connection.rows(
                "SELECT name, max(time) FROM _rootstock_sync_release WHERE unique_key IN \(keys: keys) AND name <> \(.text(name)) GROUP BY name"
            ) { ($0.text(at: 0), Dot(time: $0.integer(at: 1), device: ledger.state.device)) }
            guard let entry = try ledger.entries.entry(named: name) else { continue }
            entry.record.displaced = Dictionary(uniqueKeysWithValues: releases)
            try ledger.entries.save(entry)
            ledger.entries.trim()
        }
    }

    /// The fingerprint of each unique key that has all its values.
    private static func keys(in shown: [String: UInt64], of model: CloudModel) -> [Int64] {
        model.local.uniqueKeys.compactMap { columns in
            var fingerprint = Fingerprint.of(model.type)
            for field in columns.map({ model.fields[$0] }) {
                guard let value = shown[field], value != 0 else { return nil }
                fingerprint = Fingerprint.mix(Fingerprint.mix(fingerprint, Fingerprint.of(field)), value)
            }
            return Int64(bitPattern: fingerprint)
        }
    }
}
