import Foundation
import Testing

@testable import RootstockWeb

@Test func anEventThatCannotBeReadIsStillAcknowledged() {
    let message = ClientMessage(Data(#"{"kind": "measure", "sequence": 7, "geometry": {"width": null}}"#.utf8))
    #expect(message?.sequence == 7 && message?.event == nil)
}
