import Foundation
import RootstockSupport
import Testing

struct GuardedTests {
    @Test func readingAClosureDoesNotDeepenItsCalls() {
        let depth = Guarded<(() -> Int)?>({ Thread.callStackReturnAddresses.count })
        let depths = (0..<20).compactMap { _ in depth.current?() }
        #expect(Set(depths).count == 1)
    }
}
