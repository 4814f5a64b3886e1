/// Models come in stretches that are alike, and what is the same for a stretch is worked out once.
extension [_Record] {
    enum Run { case ofOneClass, changedAlike }

    @inline(__always)
    func forEachRun(_ kind: Run, _ body: (ArraySlice<_Record>) throws -> Void) rethrows {
        var start = 0
        while start < count {
            let first = self[start]
            var end = start + 1
            while end < count, kind == .ofOneClass ? first.type === self[end].type : first.changedAlike(self[end]) {
                end += 1
            }
            try body(self[start..<end])
            start = end
        }
    }
}
