import RootstockTesting
import RootstockUI
import Testing

@MainActor
struct TestWindowTests {
    struct Names: View {
        @State private var names = ["Ada", "Bob"]
        @State private var draft = ""

        var body: some View {
            NavigationStack {
                List {
                    ForEach(names, id: \.self) { name in
                        HStack {
                            NavigationLink(name) { Text("About \(name)").navigationTitle(name) }
                            Button {
                                names.append(name + "2")
                            } label: {
                                Image(systemName: "plus")
                            }
                        }
                    }
                    .onDelete { names.remove(atOffsets: $0) }
                }
                .navigationTitle("Names")
                .toolbar {
                    TextField("Name", text: $draft)
                    Button("Add") { names.append(draft) }.disabled(draft.isEmpty)
                }
                .task { names.append("Late") }
            }
        }
    }

    @Test func tapsTypesAndDeletes() throws {
        let window = TestWindow { Names() }
        #expect(throws: TestWindowError.self) { try window.tap("Add") }
        try window.type("Cy", into: "Name")
        try window.tap("Add")
        try window.tap("plus", inRow: "Bob")
        try window.deleteRow("Ada")
        #expect(window.rows == [["Bob"], ["Cy"], ["Bob2"]])
        #expect(try window.value(of: "Name") == "Cy")
    }

    @Test func aCoveredScreenIsOutOfReach() throws {
        let window = TestWindow { Names() }
        try window.tap("Ada")
        #expect(window.title == "Ada")
        let error = #expect(throws: TestWindowError.self) { try window.tap("Bob") }
        #expect(error?.description == #"No control is named "Bob". On show: ["About Ada"]"#)
        try window.goBack()
        #expect(window.title == "Names")
    }

    @Test func aButtonComesBeforeTheGestureAroundIt() throws {
        let log = Log()
        let window = TestWindow {
            HStack {
                Text("plain")
                Button("button") { log.add("button") }
            }
            .onTapGesture { log.add("tap") }
            .onLongPressGesture { log.add("hold") }
        }
        try window.tap("plain")
        try window.tap("button")
        try window.longPress("plain")
        #expect(log.take() == ["tap", "button", "hold"])
    }

    @Test func waitsForTasks() async throws {
        let window = TestWindow { Names() }
        try await window.wait { window.contains("Late") }
        await #expect(throws: TestWindowError.self) { try await window.wait(timeout: .milliseconds(10)) { false } }
    }
}
