import Foundation

/// A request while its body arrives. Another thread uses its receiver only while the connection is suspended or gone.
final class IncomingRequest: @unchecked Sendable {
    let target: String
    var request: HTTPRequest?
    var receiver: HTTPBodyReceiver?
    var reply: HTTPReply?
    /// What takes over the connection once a WebSocket handshake has been answered.
    var upgrade: (@Sendable (WebSocket) -> Void)?
    /// What the receiver has not been given yet.
    var pending = Data()
    var size = 0
    /// The bytes that it has taken from the budget.
    var charge = 0
    var isOverBudget = false

    init(target: String) { self.target = target }
}
