import SwiftUI

struct PresentationsScreen: View {
    @State private var shown: String?
    @State private var isConfirming = false
    @State private var isLocked = false
    @State private var name = ""
    @State private var result = "none"

    var body: some View {
        Form {
            ForEach(["Sheet", "Cover", "Popover", "Alert", "Dialog", "Import", "Export"], id: \.self) { kind in
                Button(kind) { shown = kind }
            }
            Text("Result: \(result)")
        }
        .navigationTitle("Presentations")
        .sheet(isPresented: showing("Sheet")) {
            NavigationStack {
                Form {
                    Toggle("Locked", isOn: $isLocked)
                    Button("Discard", role: .destructive) { isConfirming = true }
                }
                .navigationTitle("Options")
                .confirmationDialog("Discard it?", isPresented: $isConfirming) {
                    Button("Discard all", role: .destructive) { shown = nil }
                }
            }
            .interactiveDismissDisabled(isLocked)
            .presentationDetents([.medium, .large])
        }
        .fullScreenCover(isPresented: showing("Cover")) { Button("Uncover") { shown = nil } }
        .popover(isPresented: showing("Popover")) { Text("A hint").padding() }
        .alert("Your name", isPresented: showing("Alert")) {
            TextField("Name", text: $name)
            Button("Cancel", role: .cancel) { result = "cancelled" }
            Button("Save") { result = name }
        } message: {
            Text("It is shown to others.")
        }
        .confirmationDialog("Pick one", isPresented: showing("Dialog"), titleVisibility: .visible) {
            Button("Tea") { result = "tea" }
            Button("Nothing", role: .destructive) { result = "nothing" }
        }
        .fileImporter(isPresented: showing("Import"), allowedContentTypes: [.plainText]) { chosen in
            result =
                (try? "\(chosen.get().lastPathComponent) \(String(contentsOf: chosen.get(), encoding: .utf8))")
                ?? "failed"
        }
        .fileExporter(
            isPresented: showing("Export"), document: Note(text: result), contentType: .plainText,
            defaultFilename: "result"
        ) { _ in }
    }

    private func showing(_ kind: String) -> Binding<Bool> {
        Binding(get: { shown == kind }, set: { shown = $0 ? kind : nil })
    }
}

struct Note: FileDocument {
    static var readableContentTypes: [UTType] { [.plainText] }

    var text: String

    init(text: String) { self.text = text }

    init(configuration: ReadConfiguration) throws {
        text = String(decoding: configuration.file.regularFileContents ?? Data(), as: UTF8.self)
    }

    func fileWrapper(configuration: WriteConfiguration) throws -> FileWrapper {
        FileWrapper(regularFileWithContents: Data(text.utf8))
    }
}
