import RootstockTesting
import RootstockUI
import Testing

@MainActor
struct CustomStyleTests {
    /// Each style says its name, and shows the parts that it was given.
    private struct Pressable: ButtonStyle {
        func makeBody(configuration: Configuration) -> some View { Text(configuration.isPressed ? "down" : "up") }
    }

    private struct Twice: PrimitiveButtonStyle {
        func makeBody(configuration: Configuration) -> some View {
            Button("twice") {
                configuration.trigger()
                configuration.trigger()
            }
        }
    }

    private struct Worded: ToggleStyle {
        func makeBody(configuration: Configuration) -> some View {
            Button(configuration.isOn ? "yes" : "no") { configuration.isOn.toggle() }
        }
    }

    private struct Signed: FormStyle {
        func makeBody(configuration: Configuration) -> some View { TupleView((configuration.content, Text("signed"))) }
    }

    private struct Open: DisclosureGroupStyle {
        func makeBody(configuration: Configuration) -> some View { configuration.content }
    }

    private struct Untitled: GroupBoxStyle {
        func makeBody(configuration: Configuration) -> some View { configuration.content }
    }

    private struct Unlabelled: LabeledContentStyle {
        func makeBody(configuration: Configuration) -> some View { configuration.content }
    }

    private struct Level: GaugeStyle {
        func makeBody(configuration: Configuration) -> some View { Text(String(configuration.value)) }
    }

    private struct Share: ProgressViewStyle {
        func makeBody(configuration: Configuration) -> some View { Text(String(configuration.fractionCompleted ?? -1)) }
    }

    private struct Starred: MenuStyle {
        func makeBody(configuration: Configuration) -> some View { TupleView((Menu(configuration), Text("star"))) }
    }

    @Test func aButtonStyleSeesThePress() throws {
        let window = Window { Button("Go") {}.buttonStyle(Pressable()) }
        #expect(window.texts == ["up"])
        try window.send(.press(true), to: ButtonElement.self)
        #expect(window.texts == ["down"])
    }

    @Test func stylesActThroughTheirConfiguration() throws {
        let model = Model()
        let window = TestWindow {
            Button("Go") { model.number += 1 }.buttonStyle(Twice())
            Toggle("Flag", isOn: Bindable(model).flag).toggleStyle(Worded())
        }
        try window.tap("twice")
        try window.tap("no")
        #expect(model.number == 2)
        #expect(window.texts == ["twice", "yes"])
    }

    @Test func stylesArrangeTheirParts() {
        #expect(TestWindow { Form { Text("row") }.formStyle(Signed()) }.texts == ["row", "signed"])
        #expect(TestWindow { Gauge(value: 1, in: 0...4) { Text("Fuel") }.gaugeStyle(Level()) }.texts == ["0.25"])
        #expect(TestWindow { ProgressView(value: 1, total: 2).progressViewStyle(Share()) }.texts == ["0.5"])
        #expect(TestWindow { Menu("More") { Text("item") }.menuStyle(Starred()) }.texts == ["More", "star"])
    }

    @Test func theAutomaticStyleUndoesOneFurtherOut() {
        let group = DisclosureGroup("title") { Text("inside") }
        #expect(TestWindow { group.disclosureGroupStyle(Open()) }.texts == ["inside"])
        #expect(TestWindow { group.disclosureGroupStyle(.automatic).disclosureGroupStyle(Open()) }.texts == ["title"])
        let box = GroupBox("title") { Text("inside") }
        #expect(TestWindow { box.groupBoxStyle(Untitled()) }.texts == ["inside"])
        #expect(TestWindow { box.groupBoxStyle(.automatic).groupBoxStyle(Untitled()) }.texts == ["title", "inside"])
        let pair = LabeledContent("title", value: "inside")
        #expect(TestWindow { pair.labeledContentStyle(Unlabelled()) }.texts == ["inside"])
        #expect(
            TestWindow { pair.labeledContentStyle(.automatic).labeledContentStyle(Unlabelled()) }.texts == [
                "title", "inside",
            ])
    }

    @Test func anOutlineOpensItsBranches() throws {
        struct Folder: Identifiable {
            let id: String
            var children: [Folder]?
        }
        let tree = Folder(id: "root", children: [Folder(id: "leaf")])
        let window = TestWindow { OutlineGroup(tree, children: \.children) { Text($0.id) } }
        #expect(window.texts == ["root"])
        try window.tap("root")
        #expect(window.texts == ["root", "leaf"])
    }
}
