import RootstockUI

extension TestWindow {
    /// Taps a button, link or other control by its text, symbol name or accessibility label.
    /// - Parameters:
    ///   - name: What the control, or a view in it, is called.
    ///   - row: A text of the list row to look in.
    public func tap(_ name: String, inRow row: String? = nil) throws {
        try send(.activate, to: control(name, inRow: row))
    }

    /// Replaces the text of the field with a title or prompt.
    public func type(_ text: String, into field: String, inRow row: String? = nil) throws {
        try send(.input(text), to: control(field, inRow: row, holdsValue: true))
    }

    /// Presses Return in a field.
    public func submit(_ field: String) throws { try send(.submit, to: control(field, holdsValue: true)) }

    /// Chooses an option of a picker.
    public func choose(_ option: String, in picker: String) throws {
        let found = try control(picker, holdsValue: true)
        guard let choice = found.node[.content].rows.first(where: { $0.node.texts.contains(option) }) else {
            throw problem("\"\(picker)\" has no option \"\(option)\".")
        }
        try send(.select(choice.node.id), to: found)
    }

    /// Gives files to a photos picker.
    public func pick(_ files: [Data], in picker: String) throws { try send(.pick(files: files), to: control(picker)) }

    /// Deletes the list row that shows a text.
    public func deleteRow(_ text: String) throws {
        let (list, row) = try row(text)
        guard row.deletion != nil else { throw problem("The row \"\(text)\" cannot be deleted.") }
        send(.delete(row.node.id), to: list)
    }

    /// Goes back one screen.
    public func goBack() throws {
        guard let stack = sights.last(where: { $0.element is NavigationStackElement && $0.node.children.count > 1 })
        else {
            throw problem("There is no screen to go back to.")
        }
        send(.navigate(depth: stack.node.children.count - 2), to: stack.node)
    }

    /// Swipes the frontmost sheet away, or presses Escape in an alert.
    public func dismiss() throws {
        guard let modal = frontmostModal else { throw problem("Nothing is presented.") }
        send(.dismiss, to: modal)
    }

    func send(_ event: Event, to control: Sight) throws {
        guard control.isEnabled else {
            throw problem("\"\(control.control?.name(of: control.node) ?? "")\" is disabled.")
        }
        send(event, to: control.node)
    }

    func send(_ event: Event, to node: RenderNode) {
        graph.send(event, to: node.id)
        graph.update()
    }
}
