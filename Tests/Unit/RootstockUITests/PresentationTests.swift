import RootstockTesting
import RootstockUI
import Testing

@MainActor
struct PresentationTests {
    struct Item: Identifiable { let id: Int }

    struct Closer: View {
        @Environment(\.dismiss) private var dismiss
        @Environment(\.presentationMode) private var mode

        var body: some View {
            Button("Close") { dismiss() }
            Button("Close the old way") { mode.wrappedValue.dismiss() }
        }
    }

    let model = Model()
    let log = Log()

    @Test func dismissPopsBeforeItClosesTheSheet() throws {
        let window = TestWindow {
            Button("Open") { model.flag = true }.sheet(
                isPresented: Bindable(model).flag, onDismiss: { log.add("gone") }
            ) {
                NavigationStack {
                    NavigationLink("Next") { Closer() }
                    Closer()
                }
            }
        }
        for name in ["Open", "Next", "Close"] { try window.tap(name) }
        #expect(model.flag && !window.contains("Open"))
        try window.tap("Close the old way")
        #expect(window.texts == ["Open"])
        #expect(log.take() == ["gone"])
    }

    @Test func anotherItemPresentsAfresh() throws {
        let item = Binding(
            get: { model.number > 0 ? Item(id: model.number) : nil }, set: { model.number = $0?.id ?? 0 })
        let window = TestWindow {
            Text("under").sheet(item: item) { Counter(name: "item \($0.id):").interactiveDismissDisabled($0.id == 1) }
        }
        model.number = 1
        try window.tap("item 1: 0")
        try window.dismiss()
        #expect(window.texts == ["item 1: 1"])
        model.number = 2
        #expect(window.texts == ["item 2: 0"])
        try window.dismiss()
        #expect(model.number == 0)
    }

    @Test func anAlertClosesAfterItsActionAndAlwaysHasAWayOut() throws {
        let window = TestWindow {
            Text("under").alert("Sure?", isPresented: Bindable(model).flag, presenting: "it") { name in
                Button("Delete \(name)", role: .destructive) { log.add("shown: \(model.flag)") }
            } message: {
                Text("No undo for \($0).")
            }
        }
        model.flag = true
        #expect(window.texts == ["Sure?", "No undo for it.", "Delete it", "Cancel"])
        try window.tap("Delete it")
        #expect(log.take() == ["shown: true"])
        #expect(window.texts == ["under"])
    }

    @Test func escapeChoosesTheCancelButtonOfAnOldAlert() throws {
        let window = TestWindow {
            Text("under").alert(isPresented: Bindable(model).flag) {
                Alert(
                    title: Text("Old"), primaryButton: .default(Text("Yes")), secondaryButton: .cancel { log.add("no") }
                )
            }
        }
        model.flag = true
        try window.dismiss()
        #expect(log.take() == ["no"] && !model.flag)
    }

    @Test func anAlertWithoutActionsSaysOK() throws {
        let window = TestWindow { Text("under").alert("Saved", isPresented: Bindable(model).flag) {} }
        model.flag = true
        try window.tap("OK")
        #expect(!model.flag)
    }
}
