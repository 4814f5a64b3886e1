import Foundation

/// Counts the bytes of request bodies that are in memory, so that neither one client nor all can exhaust it.
final class BodyBudget: @unchecked Sendable {
    // `lock` guards the counts.
    private let lock = NSLock()
    private var byClient: [String: Int] = [:]
    private var total = 0
    private let limit: Int
    private let clientLimit: Int

    init(for service: any HTTPService) {
        limit = 64 * service.bodyLimit
        clientLimit = service.isBehindProxy ? limit : limit / 4
    }

    /// Returns false, and takes nothing, if there is no room.
    func take(_ count: Int, for client: String) -> Bool {
        lock.withLock {
            guard total + count <= limit, byClient[client, default: 0] + count <= clientLimit else { return false }
            total += count
            byClient[client, default: 0] += count
            return true
        }
    }

    func giveBack(_ count: Int, of client: String) {
        guard count > 0 else { return }
        lock.withLock {
            total -= count
            let left = byClient[client, default: 0] - count
            byClient[client] = left > 0 ? left : nil
        }
    }
}
