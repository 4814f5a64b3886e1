// Only where no other import comes first does Swift 6 let this file use `stdout`.
@preconcurrency import Glibc

/// What a test has printed must not be lost if it crashes.
func flushEachLine() { setvbuf(stdout, nil, _IOLBF, 0) }
