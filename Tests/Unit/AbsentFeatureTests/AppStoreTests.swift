import RootstockTesting
import RootstockUI
import StoreKit
import Testing

@MainActor
struct AppStoreTests {
    @Test func nothingCanBeBoughtOrRated() throws {
        struct Rate: View {
            @Environment(\.requestReview) private var requestReview

            var body: some View { Button("Rate") { requestReview() } }
        }
        let window = TestWindow { Rate() }
        try window.tap("Rate")
        #expect(window.texts == ["Rate"])
        #expect(!AppStore.canMakePayments)
    }
}
