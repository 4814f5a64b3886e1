import CRootstockRuntime

/// Lets go of some models. Freeing one frees those that it holds, so a deep tree would overflow the stack; a call from
/// within another therefore only leaves its models to that one.
func releaseWithoutRecursion(_ records: inout [_Record]) {
    let slot = rootstock_thread_slot()
    if let waiting = slot.pointee?.assumingMemoryBound(to: [[_Record]].self) {
        return waiting.pointee.append(exchange(&records, with: []))
    }
    var waiting: [[_Record]] = []
    withUnsafeMutablePointer(to: &waiting) { waiting in
        slot.pointee = UnsafeMutableRawPointer(waiting)
        records = []
        while let next = waiting.pointee.popLast() { withExtendedLifetime(next) {} }
        slot.pointee = nil
    }
}

/// Holds one model, and lets go of it without recursion.
final class ChainedRecord {
    private(set) var record: _Record?

    init(_ record: _Record) { self.record = record }

    deinit {
        // Most targets are held by others too, and then nothing is freed.
        guard record?.isLastReference() == true else { return }
        var records = record.take().map { [$0] } ?? []
        releaseWithoutRecursion(&records)
    }
}
