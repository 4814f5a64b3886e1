import CRootstockSupport

/// Lets go of some models. Freeing one frees those that it holds, so a deep tree would overflow the stack; a call from
/// within another therefore only leaves its models to that one.
func releaseWithoutRecursion(_ records: inout [_Record]) {
    withWaitingRecords { $0.pointee += exchange(&records, with: []) }
}

/// Holds one model, and lets go of it without recursion.
final class ChainedRecord {
    private(set) var record: _Record?

    init(_ record: _Record) { self.record = record }

    deinit {
        withWaitingRecords { waiting in
            if let record = record.take() { waiting.pointee.append(record) }
        }
    }
}

/// Lends the thread's list of models to let go of. The outermost call then empties it.
private func withWaitingRecords(_ add: (UnsafeMutablePointer<[_Record]>) -> Void) {
    let slot = rootstock_thread_slot()
    if let waiting = slot.pointee?.assumingMemoryBound(to: [_Record].self) { return add(waiting) }
    var waiting: [_Record] = []
    withUnsafeMutablePointer(to: &waiting) { waiting in
        slot.pointee = UnsafeMutableRawPointer(waiting)
        add(waiting)
        while let next = waiting.pointee.popLast() { withExtendedLifetime(next) {} }
        slot.pointee = nil
    }
}
