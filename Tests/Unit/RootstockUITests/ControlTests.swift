import RootstockUI
import Testing

@MainActor
struct ControlTests {
    let model = Model()

    @Test func deletingUsesTheRowsCurrentOffset() throws {
        let window = Window {
            Observing {
                List {
                    Text("heading")
                    ForEach(model.names, id: \.self) { Text($0) }.onDelete { model.names.remove(atOffsets: $0) }
                }
            }
        }
        let rows = window.all(TextElement.self).map(\.node.id)
        model.names.reverse()
        for row in [rows[1], rows[1], rows[0]] { try window.send(.delete(row), to: ListElement.self) }
        #expect(model.names == ["c", "b"])
    }

    @Test func aPickerMatchesTagsOptionalTagsAndIdentifiers() throws {
        var choice: String? = "b"
        let window = Window {
            Picker("Letter", selection: Binding(get: { choice }, set: { choice = $0 })) {
                Text("none").tag(String?.none)
                Text("plain").tag("x")
                Text("strict").tag("y", includeOptional: false)
                ForEach(model.names, id: \.self) { Text($0) }
            }
        }
        let (picker, node) = try #require(window.all(PickerElement.self).first)
        #expect(node[.content].map { picker.option($0)?.isSelected } == [false, false, nil, false, true, false])
        var choices: [String?] = []
        for item in node[.content] {
            window.send(.select(item.node.id), to: node.id)
            choices.append(choice)
        }
        #expect(choices == [nil, "x", "x", "a", "b", "c"])
    }

    @Test func textInterpolatesAsApplesDoes() {
        let name = "100% <b>"
        let window = Window {
            Text("\(name), \(12) and \(1.5, specifier: "%.2f")")
            Text("a").bold() + Text(name)
        }
        #expect(window.texts == ["100% <b>, 12 and 1.50", "a100% <b>"])
    }

    @Test func anUnwrappedBindingOutlivesItsValue() throws {
        var value: Int? = 1
        let binding = try #require(Binding(Binding(get: { value }, set: { value = $0 })))
        binding.wrappedValue = 2
        #expect(binding.wrappedValue == 2)
        value = nil
        #expect(binding.wrappedValue == 2)
    }
}
