import RootstockUI

extension TestWindow {
    /// Taps a button, link or other control by its text, symbol name or accessibility label.
    /// - Parameters:
    ///   - name: What the control, or a view in it, is called.
    ///   - row: A text of the list row to look in.
    public func tap(_ name: String, inRow row: String? = nil) throws {
        if try perform(.tap(count: 1), on: name, inRow: row) { return }
        let control = Result { try self.control(name, inRow: row) }
        let place = try (try? control.get()) ?? reachableViews(named: name, inRow: row).first
        // As in a browser, a tap on a link or on plain content also chooses the row around it.
        if let place, !place.isInMenu, place.control == nil || (place.element as? ButtonElement)?.link != nil,
            let (list, row) = listRows.last(where: { entry in place.outwards.contains { $0.node === entry.row.node } }),
            (list.element as? ListElement)?.selection?.isSelected(row) != nil
        {
            send(.select(row.node.id), to: list)
            if place.control == nil { return }
        }
        try send(.activate, to: control.get())
    }

    /// Presses and holds a view that has a long-press gesture.
    public func longPress(_ name: String, inRow row: String? = nil) throws {
        guard try perform(.longPress(seconds: 0), on: name, inRow: row) else {
            throw problem("\"\(name)\" takes no long press.")
        }
    }

    /// Completes the nearest gesture of a kind around a view, unless a control is nearer.
    private func perform(_ wanted: _Recognizer.Kind, on name: String, inRow row: String?) throws -> Bool {
        let named = try reachableViews(named: name, inRow: row)
        if case .tap = wanted, named.contains(where: { $0.control != nil }) { return false }
        for view in named.flatMap({ $0.outwards.prefix { $0.control == nil || wanted != .tap(count: 1) } }) {
            for node in view.item.accessories {
                let index = (node.element as? GestureElement)?.recognizers.firstIndex {
                    if case (.longPress, .longPress) = ($0.kind, wanted) { true } else { $0.kind == wanted }
                }
                guard let index else { continue }
                send(.gesture(GestureSample(index: index)), to: node)
                return true
            }
        }
        return false
    }

    /// Shows the tab with a title.
    public func selectTab(_ title: String) throws {
        for tabs in reachableViews where tabs.element is TabViewElement {
            guard
                let page = tabs.node.children.first(where: {
                    $0.accessory(TabItemElement.self)?.node.texts.contains(title) == true
                })
            else { continue }
            return send(.select(page.node.id), to: tabs.node)
        }
        throw problem("No tab is named \"\(title)\".")
    }

    /// Moves a slider.
    public func set(_ slider: String, to value: Double) throws { try type(String(value), into: slider) }

    /// Gives a date picker the parts of a date that it shows.
    public func set(_ picker: String, to date: Date) throws {
        let found = try control(picker, holdsValue: true)
        guard let element = found.element as? DatePickerElement else {
            throw problem("\"\(picker)\" is no date picker.")
        }
        try send(.input(element.format.string(from: date)), to: found)
    }

    /// Gives a field the focus, or takes it away.
    public func focus(_ field: String, _ isFocused: Bool = true) throws {
        let found = try control(field, holdsValue: true)
        let targets = found.outwards.flatMap(\.item.accessories).filter { $0.element is FocusElement }
        for target in [found.node] + targets { send(.focus(isFocused), to: target) }
    }

    /// Drags the list row that shows a text to the place of another.
    public func moveRow(_ text: String, onto other: String) throws {
        let (list, row) = try row(text)
        guard row.isMovable else { throw problem("The row \"\(text)\" cannot be moved.") }
        send(.move(row.node.id, onto: try self.row(other).row.node.id), to: list)
    }

    /// Scrolls a long list, which has views only for the rows near view, to the element at an offset.
    public func scroll(toRow offset: Int) throws {
        guard let gap = reachableViews.first(where: { $0.element is GapElement }) else {
            throw problem("No list is long.")
        }
        send(.reveal(offset: offset), to: gap.node)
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

    /// Gives files to a photos picker, or to the button of a file importer.
    public func pick(_ files: [Data], named names: [String] = [], in picker: String) throws {
        try send(.pick(files: files, names: names), to: control(picker))
    }

    /// Deletes the list row that shows a text.
    public func deleteRow(_ text: String) throws {
        let (list, row) = try row(text)
        guard row.deletion != nil else { throw problem("The row \"\(text)\" cannot be deleted.") }
        send(.delete(row.node.id), to: list)
    }

    /// Goes back one screen.
    public func goBack() throws {
        guard let screen = reachableViews.last(where: { ($0.element as? ScreenElement)?.canGoBack == true }) else {
            throw problem("There is no screen to go back to.")
        }
        send(.activate, to: screen.node)
    }

    /// Swipes the frontmost sheet away, or presses Escape in an alert.
    public func dismiss() throws {
        guard let modal = frontmostModal else { throw problem("Nothing is presented.") }
        send(.dismiss, to: modal)
    }

    func send(_ event: Event, to control: ReachableView) throws {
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
