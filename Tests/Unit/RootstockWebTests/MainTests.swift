import RootstockUI
import RootstockWeb
import Testing

private struct Greeting: App {
    var body: some Scene { WindowGroup { Text("Hello") } }
}

struct MainTests {
    @Test func anAppThatCannotListenSaysWhyAndFails() async {
        let result = await #expect(processExitsWith: .exitCode(1), observing: [\.standardErrorContent]) {
            setenv("ROOTSTOCK_PORT", "none", 1)
            setenv("ROOTSTOCK_DATA_DIR", NSTemporaryDirectory(), 1)
            await Greeting.main()
        }
        let errors = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
        #expect(errors.contains("ROOTSTOCK_PORT"))
    }
}
