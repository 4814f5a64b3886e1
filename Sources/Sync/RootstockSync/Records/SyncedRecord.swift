/// One version of a record. Any two versions merge into the same third, in either order and however often.
struct SyncedRecord {
    let name: String
    let type: String
    /// By field. It has those that this version of the app does not know, too.
    var cells: [String: Cell] = [:]
    var seen = VersionVector()
    /// The records that this one stands for, since they had its unique key or it restores them, and how much of each
    /// it has taken in. Links to them lead here.
    var aliases: [String: VersionVector] = [:]
    /// The records that had this one's unique key, and the edit by which each gave it up. Until that edit arrives,
    /// the two only look like duplicates.
    var displaced: [String: Dot] = [:]

    var sortedCells: [(key: String, value: Cell)] { cells.sorted { $0.key < $1.key } }

    /// Its own and its aliases.
    var names: [String] { [name] + aliases.keys.sorted() }

    /// Takes in the server's version, and returns the cells that lost to an edit made without knowledge of them.
    mutating func merge(_ server: SyncedRecord) -> [(field: String, lost: Cell)] {
        var losses: [(field: String, lost: Cell)] = []
        for (field, theirs) in server.sortedCells {
            guard let ours = cells[field] else {
                cells[field] = theirs
                continue
            }
            let serverWins = theirs.dot >= ours.dot
            let loser = serverWins ? ours : theirs
            if !(serverWins ? server.seen : seen).covers(loser.dot), ours.fingerprint != theirs.fingerprint {
                losses.append((field, loser))
            }
            if serverWins { cells[field] = theirs }
        }
        if server.seen.covers(seen) {
            displaced = server.displaced
        } else {
            displaced.merge(server.displaced, uniquingKeysWith: max)
        }
        seen.add(server.seen)
        for (name, taken) in server.aliases { aliases[name, default: VersionVector()].add(taken) }
        return losses
    }

    mutating func dropLargeBytes() {
        for (field, cell) in cells {
            guard var value = cell.large else { continue }
            value.bytes = nil
            cells[field]?.content = .large(value)
        }
    }

    /// The record without the large values whose bytes are not at hand.
    var withValuesAtHand: Self {
        var record = self
        record.cells = cells.filter { $1.large == nil || $1.bytes != nil }
        return record
    }

    func isSameVersion(as other: SyncedRecord) -> Bool {
        seen == other.seen && aliases == other.aliases && cells.count == other.cells.count
            && cells.allSatisfy { other.cells[$0]?.dot == $1.dot }
    }
}
