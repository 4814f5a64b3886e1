import SwiftData
import SwiftUI

struct EditDestinationView: View {
    @Bindable var destination: Destination

    var body: some View {
        Form {
            TextField("Name", text: $destination.name)
            TextField("Details", text: $destination.details, axis: .vertical)
            DatePicker("Date", selection: $destination.date)

            Section("Priority") {
                Picker("Priority", selection: $destination.priority) {
                    Text("Meh").tag(1)
                    Text("Maybe").tag(2)
                    Text("Must").tag(3)
                }
                .pickerStyle(.segmented)
            }
        }
        .navigationTitle("Edit Destination")
        .navigationBarTitleDisplayMode(.inline)
    }
}

#Preview {
    do {
        let configuration = ModelConfiguration(isStoredInMemoryOnly: true)
        let container = try ModelContainer(for: Destination.self, configurations: configuration)
        let example = Destination(name: "Rome", details: "See the Pantheon early, before the crowds.")
        return EditDestinationView(destination: example)
            .modelContainer(container)
    } catch {
        return Text("The preview's container could not be made: \(error.localizedDescription)")
    }
}
