import CSQLite
import Foundation

/// Makes SQLite's file locks outlast whatever else the process does with the file.
///
/// SQLite takes POSIX locks, which a process loses as soon as it closes any descriptor of the file, as copying it does.
/// Another program then believes that it is alone, and removes the write-ahead log from under the app. Linux also has
/// locks that belong to an open file description and conflict with the POSIX kind, so SQLite's calls are turned into
/// those. SQLite expects one owner of locks for each file in a process, so each file gets one description for them.
package enum FileLocks {
    /// `F_OFD_GETLK` and `F_OFD_SETLK`, which need `_GNU_SOURCE`.
    package static let testCommand: Int32 = 36
    package static let setCommand: Int32 = 37

    private struct File: Hashable {
        let device: dev_t
        let inode: ino_t
    }

    private struct Owner {
        /// Opened when the first lock is taken, since SQLite never locks its logs.
        var descriptor: Int32?
        var userCount = 0
    }

    // `tableLock` guards both tables.
    private static let tableLock = NSLock()
    private nonisolated(unsafe) static var files: [Int32: File] = [:]
    private nonisolated(unsafe) static var owners: [File: Owner] = [:]

    /// Read this before a database is opened.
    static let isInstalled: Bool = {
        let open: @convention(c) (UnsafePointer<CChar>, Int32, Int32) -> Int32 = { FileLocks.open($0, $1, $2) }
        let close: @convention(c) (Int32) -> Int32 = { FileLocks.close($0) }
        let control: @convention(c) (Int32, Int32, Int) -> Int32 = { FileLocks.control($0, $1, $2) }
        guard let system = sqlite3_vfs_find("unix"), let replace = system.pointee.xSetSystemCall else { return false }
        return replace(system, "close", unsafeBitCast(close, to: sqlite3_syscall_ptr.self)) == SQLITE_OK
            && replace(system, "fcntl", unsafeBitCast(control, to: sqlite3_syscall_ptr.self)) == SQLITE_OK
            && replace(system, "open", unsafeBitCast(open, to: sqlite3_syscall_ptr.self)) == SQLITE_OK
    }()

    private static func open(_ path: UnsafePointer<CChar>, _ flags: Int32, _ mode: Int32) -> Int32 {
        let descriptor = Glibc.open(path, flags, mode_t(truncatingIfNeeded: mode))
        var status = stat()
        guard descriptor >= 0, fstat(descriptor, &status) == 0 else { return descriptor }
        let file = File(device: status.st_dev, inode: status.st_ino)
        tableLock.withLock {
            files[descriptor] = file
            owners[file, default: Owner()].userCount += 1
        }
        return descriptor
    }

    private static func close(_ descriptor: Int32) -> Int32 {
        tableLock.withLock {
            guard let file = files.removeValue(forKey: descriptor) else { return }
            owners[file]?.userCount -= 1
            guard owners[file]?.userCount == 0, let owner = owners.removeValue(forKey: file)?.descriptor else { return }
            release(owner)
        }
        return Glibc.close(descriptor)
    }

    /// Gives up a description's locks and closes it. A child that is being started would otherwise keep them a moment.
    package static func release(_ descriptor: Int32) {
        var everything = flock()
        everything.l_type = Int16(F_UNLCK)
        _ = fcntl(descriptor, setCommand, &everything)
        Glibc.close(descriptor)
    }

    private static func control(_ descriptor: Int32, _ command: Int32, _ argument: Int) -> Int32 {
        guard let pointer = UnsafeMutableRawPointer(bitPattern: argument) else { return fcntl(descriptor, command, 0) }
        guard command == F_SETLK || command == F_GETLK, let owner = owner(for: descriptor) else {
            return fcntl(descriptor, command, pointer)
        }
        pointer.assumingMemoryBound(to: flock.self).pointee.l_pid = 0
        return fcntl(owner, command == F_SETLK ? setCommand : testCommand, pointer)
    }

    /// Nil for a file that another library opened before the calls were replaced, which keeps its kind of lock.
    private static func owner(for descriptor: Int32) -> Int32? {
        tableLock.withLock {
            guard let file = files[descriptor] else { return nil }
            if let known = owners[file]?.descriptor { return known }
            // A connection that writes may follow one that only reads, and its locks need a writable description.
            let isWritable = fcntl(descriptor, F_GETFL) & O_ACCMODE == O_RDWR
            let reopened = isWritable ? -1 : Glibc.open("/proc/self/fd/\(descriptor)", O_RDWR | O_CLOEXEC)
            let owner = reopened >= 0 ? reopened : fcntl(descriptor, F_DUPFD_CLOEXEC, 3)
            // Without a descriptor to spare, the lock fails as any call on -1 does.
            if owner >= 0 { owners[file]?.descriptor = owner }
            return owner
        }
    }
}
