/// A control that asks for files from the device that shows the app.
package struct FileChooserElement: Control {
    /// Media types such as `image/*`, or extensions. They guide the person, and promise nothing about what arrives.
    package let mediaTypes: [String]
    package let allowsSeveral: Bool
    package let isEnabled: Bool
    let receive: (_ files: [Data], _ names: [String]) -> Void

    package func handle(_ event: Event, node: RenderNode) {
        if case .pick(let files, let names) = event, isEnabled, !files.isEmpty { receive(files, names) }
    }
}

extension FileChooserElement {
    /// Creates a chooser that has no use for the names of the files.
    package init(mediaTypes: [String], allowsSeveral: Bool, isEnabled: Bool, contents: @escaping ([Data]) -> Void) {
        self.init(mediaTypes: mediaTypes, allowsSeveral: allowsSeveral, isEnabled: isEnabled) { files, _ in
            contents(files)
        }
    }
}
