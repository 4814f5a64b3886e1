/// A control that asks for files from the device that shows the app.
package struct FileChooserElement: Control {
    /// Media types such as `image/*`. They guide the person, and promise nothing about what arrives.
    package let mediaTypes: [String]
    package let allowsSeveral: Bool
    package let isEnabled: Bool
    private let receive: ([Data]) -> Void

    package init(mediaTypes: [String], allowsSeveral: Bool, isEnabled: Bool, receive: @escaping ([Data]) -> Void) {
        self.mediaTypes = mediaTypes
        self.allowsSeveral = allowsSeveral
        self.isEnabled = isEnabled
        self.receive = receive
    }

    package func handle(_ event: Event, node: RenderNode) {
        if case .pick(let files, _) = event, isEnabled, !files.isEmpty { receive(files) }
    }
}
