import RootstockSQLite

/// Tells the programs that have one store open of each other, by locks on bytes of its file that SQLite does not use.
///
/// The system drops a lock when its process ends, however that happens.
package final class StorePresence: Sendable {
    package enum Company { case nobody, thisProcess, anotherProcess }

    /// Things that one container at a time may do.
    package enum Turn: Int {
        case opening = 0x5000_0000
        case transaction
    }

    /// Each process marks one byte of these. Process identifiers would clash between containers of the system.
    private static let marks = 1 << 32..<1 << 62
    private static let ownMark = Int.random(in: marks.dropFirst().dropLast())

    /// Negative for a store in memory, and where the file system has no locks.
    private let descriptor: Int32
    private let isWritable: Bool

    package init(path: String?, isWritable: Bool) {
        descriptor = path.map { open($0, (isWritable ? O_RDWR : O_RDONLY) | O_CLOEXEC) } ?? -1
        self.isWritable = isWritable
    }

    deinit { if descriptor >= 0 { FileLocks.release(descriptor) } }

    /// Who else has arrived and not left.
    package var company: Company {
        let (marks, own) = (Self.marks, Self.ownMark)
        if isLocked(marks.lowerBound..<own) || isLocked(own + 1..<marks.upperBound) { return .anotherProcess }
        return isLocked(own..<own + 1) ? .thisProcess : .nobody
    }

    /// Whether anything at all has the file open through SQLite, also the `sqlite3` shell.
    package var isFileInUse: Bool { isLocked(0..<Self.marks.upperBound) }

    /// Counts as company from now until this is freed.
    func arrive() { _ = set(F_RDLCK, at: Self.ownMark) }

    /// Runs `body` once no other container has the turn. Those that cannot write share theirs.
    package func take<Result>(_ turn: Turn, _ body: () throws -> Result) throws -> Result {
        let deadline = ContinuousClock.now + .milliseconds(Connection.busyTimeoutMilliseconds)
        while !set(isWritable ? F_WRLCK : F_RDLCK, at: turn.rawValue), errno == EAGAIN {
            guard ContinuousClock.now < deadline else {
                throw SwiftDataError.storageFailure.because(
                    "Another container has been \(turn == .opening ? "migrating the store" : "in a transaction") "
                        + "for a minute. Try again once it has finished.")
            }
            usleep(.random(in: 200...2_000))
        }
        defer { _ = set(F_UNLCK, at: turn.rawValue) }
        return try body()
    }

    private func set(_ type: Int32, at byte: Int) -> Bool {
        var lock = flock(l_type: Int16(type), l_whence: Int16(SEEK_SET), l_start: byte, l_len: 1, l_pid: 0)
        return fcntl(descriptor, FileLocks.setCommand, &lock) == 0
    }

    private func isLocked(_ bytes: Range<Int>) -> Bool {
        var lock = flock(
            l_type: Int16(F_WRLCK), l_whence: Int16(SEEK_SET), l_start: bytes.lowerBound, l_len: bytes.count, l_pid: 0)
        return fcntl(descriptor, FileLocks.testCommand, &lock) == 0 && lock.l_type != F_UNLCK
    }
}
