import SwiftUI

struct TypingScreen: View {
    @State private var text = ""
    @State private var code = ""
    @State private var submitted = ""

    var body: some View {
        Form {
            // Rows come and go above the field while someone types in it.
            if text.count.isMultiple(of: 2) { Text("Even") }
            TextField("Text", text: $text).onSubmit { submitted = text }
            TextField("Code", text: Binding(get: { code }, set: { code = $0.uppercased().filter(\.isLetter) }))
            Text("Echo: \(text)")
            Text("Submitted: \(submitted)")
            Button("Clear") { text = "" }
        }
        .navigationTitle("Typing")
    }
}

struct RowsScreen: View {
    @Environment(Shared.self) private var shared

    var body: some View {
        List {
            Section {
                ForEach(shared.rows) { row in
                    Button(row.id) { shared.log.append(row.id) }
                }
                .onDelete { shared.rows.remove(atOffsets: $0) }
            }
            Section("Notes") {
                ForEach(shared.rows) { NoteField(name: $0.id) }
            }
            Text("Tapped: \(shared.log.joined(separator: ","))")
        }
        .navigationTitle("Rows")
        .toolbar { Button("Reverse") { shared.rows.reverse() } }
    }
}

private struct NoteField: View {
    @State private var note = ""
    let name: String

    var body: some View { TextField("Note on \(name)", text: $note) }
}

struct CountersScreen: View {
    @Environment(Shared.self) private var shared
    @State private var own = 0

    var body: some View {
        VStack {
            Button("Own: \(own)") { own += 1 }
            Button("Shared: \(shared.count)") { shared.count += 1 }
        }
        .navigationTitle("Counters")
    }
}

struct LayoutScreen: View {
    var body: some View {
        VStack(alignment: .leading, spacing: 10) {
            HStack {
                Text("Left")
                Spacer()
                Text("Right")
            }
            Color.red.frame(width: 50, height: 30).accessibilityLabel("Fixed")
            Color.blue.frame(height: 30).accessibilityLabel("Stretched")
            Text("Centred").frame(maxWidth: .infinity)
            Image(systemName: "no.such.symbol").accessibilityLabel("Unknown symbol")
            Spacer()
            Text("Bottom").foregroundStyle(Color(red: 1, green: 0, blue: 0)).font(.title).bold()
        }
        .padding(20)
        .navigationTitle("Layout")
    }
}

struct LayersScreen: View {
    @State private var taps = 0

    var body: some View {
        ZStack {
            VStack {
                Button("Below") { taps += 1 }
                Text("Taps: \(taps)")
                HStack {
                    TextField("0", text: .constant("12")).padding(5).fixedSize().accessibilityIdentifier("snug")
                    Divider().frame(height: 10).background(.gray).accessibilityIdentifier("short")
                    Button(action: { taps = 0 }, label: { Image(systemName: "arrow.clockwise") })
                }
                Text("Capped").frame(maxWidth: 100).padding(10).background(.yellow).accessibilityIdentifier("capped")
                GroupBox { Text("Middle").frame(maxHeight: .infinity) }.frame(height: 200).accessibilityIdentifier(
                    "box")
            }
            VStack {
                Spacer()
                Button("Above") { taps += 10 }.frame(maxWidth: .infinity)
            }
            Button("Unseen") { taps += 100 }.frame(maxWidth: .infinity, maxHeight: .infinity).opacity(0)
        }
        .navigationTitle("A title that is long enough to fill the bar")
        .toolbar { Button("Several long words") {} }
    }
}
