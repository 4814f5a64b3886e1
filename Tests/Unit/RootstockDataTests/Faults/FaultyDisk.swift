import CSQLite
import RootstockSupport
import SwiftData

/// A folder in which SQLite's writes can fail, and in which the power can be cut. It wraps the default file system.
final class FaultyDisk: @unchecked Sendable {
    // `disks` guards all state, that of the instances too.
    enum Operation: CaseIterable { case open, write, sync }

    private enum Change {
        case write(offset: Int, bytes: Data)
        case truncate(Int)
    }

    private struct OpenFile {
        let disk: FaultyDisk
        let path: String
        let real: sqlite3_io_methods
        let replacement: UnsafeMutablePointer<sqlite3_io_methods>
    }

    private static let disks = Guarded<(byFolder: [String: FaultyDisk], files: [UInt: OpenFile])>(([:], [:]))
    private nonisolated(unsafe) static let realSystem = sqlite3_vfs_find(nil).pointee

    let folder = TemporaryFolder()
    private var fault: (operation: Operation, countdown: Int, code: Int32, lasts: Bool)?
    private var failures = 0
    /// For each file, what is safely on the disk, and what has been written since.
    private var contents: [String: (synced: Data, unsynced: [Change])] = [:]

    init() {
        _ = Self.install
        Self.disks.withValue { $0.byFolder[folder.url.path] = self }
    }

    func remove() { Self.disks.withValue { $0.byFolder[folder.url.path] = nil } }

    /// Fails the `number`th operation from now, and with `lasting` all later ones too.
    func fail(_ operation: Operation, number: Int, code: Int32, lasting: Bool) {
        Self.disks.withValue { _ in fault = (operation, number, code, lasting) }
    }

    /// Ends the fault, and returns whether it has struck.
    func repair() -> Bool {
        Self.disks.withValue { _ in
            fault = nil
            return exchange(&failures, with: 0) > 0
        }
    }

    /// What the disk would hold after a power cut now: all that was synced, and those other writes that `keeps` chooses.
    func afterPowerCut(keeping keeps: () -> Bool) throws -> TemporaryFolder {
        let copy = TemporaryFolder()
        for (path, file) in Self.disks.withValue({ _ in contents }).sorted(by: { $0.key < $1.key }) {
            guard FileManager.default.fileExists(atPath: path) else { continue }
            let data = Self.applying(file.unsynced.filter { _ in keeps() }, to: file.synced)
            try data.write(to: copy.url.appending(path: URL(filePath: path).lastPathComponent))
        }
        // External files are synced as they are written, and may be gone as soon as they are unlinked.
        try? FileManager.default.copyItem(
            atPath: folder.store.path + "-external", toPath: copy.store.path + "-external")
        return copy
    }

    private static func applying(_ changes: [Change], to start: Data) -> Data {
        changes.reduce(into: start) { data, change in
            switch change {
            case .truncate(let size): data.count = size
            case .write(let offset, let bytes):
                data.count = max(data.count, offset + bytes.count)
                data.replaceSubrange(offset..<offset + bytes.count, with: bytes)
            }
        }
    }

    private func failure(of operation: Operation) -> Int32? {
        guard let (failing, countdown, code, lasts) = fault, failing == operation else { return nil }
        fault?.countdown -= 1
        guard countdown == 1 || (countdown < 1 && lasts) else { return nil }
        failures += 1
        return code
    }

    /// Runs an operation on a file, unless it is to fail.
    private static func perform(
        _ operation: Operation?, on handle: UnsafeMutablePointer<sqlite3_file>?, change: Change?,
        _ real: (sqlite3_io_methods) -> Int32?
    ) -> Int32 {
        disks.withValue { state in
            guard let file = state.files[UInt(bitPattern: handle)] else { return SQLITE_MISUSE }
            if let code = operation.flatMap(file.disk.failure) { return code }
            var content = file.disk.contents[file.path] ?? (Data(), [])
            content =
                change.map { (content.synced, content.unsynced + [$0]) } ?? (
                    applying(content.unsynced, to: content.synced), []
                )
            file.disk.contents[file.path] = content
            return real(file.real) ?? SQLITE_MISUSE
        }
    }

    private static func watch(_ handle: UnsafeMutablePointer<sqlite3_file>, at path: String, on disk: FaultyDisk) {
        let replacement = UnsafeMutablePointer<sqlite3_io_methods>.allocate(capacity: 1)
        let real = handle.pointee.pMethods.pointee
        replacement.initialize(to: real)
        replacement.pointee.xWrite = { handle, bytes, count, offset in
            let change = bytes.map { Change.write(offset: Int(offset), bytes: Data(bytes: $0, count: Int(count))) }
            return FaultyDisk.perform(.write, on: handle, change: change) { $0.xWrite(handle, bytes, count, offset) }
        }
        replacement.pointee.xTruncate = { handle, size in
            FaultyDisk.perform(nil, on: handle, change: .truncate(Int(size))) { $0.xTruncate(handle, size) }
        }
        replacement.pointee.xSync = { handle, _ in FaultyDisk.perform(.sync, on: handle, change: nil) { _ in SQLITE_OK }
        }
        replacement.pointee.xClose = { handle in
            let file = FaultyDisk.disks.withValue { $0.files.removeValue(forKey: UInt(bitPattern: handle)) }
            defer { file?.replacement.deallocate() }
            return file?.real.xClose(handle) ?? SQLITE_MISUSE
        }
        handle.pointee.pMethods = UnsafePointer(replacement)
        disks.withValue {
            $0.files[UInt(bitPattern: handle)] = OpenFile(disk: disk, path: path, real: real, replacement: replacement)
        }
    }

    private static let install: Void = {
        let system = UnsafeMutablePointer<sqlite3_vfs>.allocate(capacity: 1)
        system.initialize(to: realSystem)
        system.pointee.zName = UnsafePointer(strdup("faulty"))
        system.pointee.xOpen = { system, name, handle, flags, outFlags in
            let path = name.map { String(cString: $0) } ?? ""
            let disk = FaultyDisk.disks.withValue {
                $0.byFolder[String(path.prefix(upTo: path.lastIndex(of: "/") ?? path.startIndex))]
            }
            if let code = FaultyDisk.disks.withValue({ _ in disk?.failure(of: .open) }) {
                handle?.pointee.pMethods = nil
                return code
            }
            // A file that was deleted and is made again starts empty.
            if disk != nil, access(path, F_OK) != 0 { FaultyDisk.disks.withValue { _ in disk?.contents[path] = nil } }
            let code = FaultyDisk.realSystem.xOpen(system, name, handle, flags, outFlags)
            if code == SQLITE_OK, let disk, let handle { FaultyDisk.watch(handle, at: path, on: disk) }
            return code
        }
        sqlite3_vfs_register(system, 1)
    }()
}
