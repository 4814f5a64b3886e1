import PhotosUI
import SwiftData
import SwiftUI

struct EditPersonView: View {
    @Environment(\.modelContext) private var modelContext
    @Query(sort: [SortDescriptor(\Event.name), SortDescriptor(\Event.location)]) private var events: [Event]
    @State private var selectedItem: PhotosPickerItem?
    @State private var isPhotoUnreadable = false
    @Bindable var person: Person
    @Binding var path: NavigationPath

    var body: some View {
        Form {
            Section {
                if let data = person.photo, let image = UIImage(data: data) {
                    Image(uiImage: image)
                        .resizable()
                        .scaledToFit()
                        .accessibilityLabel("Photo")
                        .frame(maxWidth: .infinity, maxHeight: 240)
                }
                PhotosPicker(selection: $selectedItem, matching: .images) {
                    Label("Select a photo", systemImage: "photo")
                }
            } footer: {
                if isPhotoUnreadable {
                    Text("That file is not a picture.")
                }
            }

            Section {
                TextField("Name", text: $person.name)
                    .textContentType(.name)
                TextField("Email address", text: $person.emailAddress)
                    .textContentType(.emailAddress)
                    .keyboardType(.emailAddress)
                    .textInputAutocapitalization(.never)
                    .autocorrectionDisabled()
            }

            Section("Where did you meet them?") {
                Picker("Met at", selection: $person.metAt) {
                    Text("Unknown event").tag(Event?.none)
                    if !events.isEmpty {
                        Divider()
                        ForEach(events) { event in
                            Text(event.title).tag(Optional(event))
                        }
                    }
                }
                Button("Add a new event", action: addEvent)
            }

            Section("Notes") {
                TextField("Notes", text: $person.details, prompt: Text("What to remember"), axis: .vertical)
            }
        }
        .navigationTitle("Edit Person")
        .navigationBarTitleDisplayMode(.inline)
        .navigationDestination(for: Event.self) { event in
            EditEventView(event: event)
        }
        .onChange(of: selectedItem, loadPhoto)
    }

    private func addEvent() {
        let event = Event()
        modelContext.insert(event)
        person.metAt = event
        path.append(event)
    }

    private func loadPhoto() {
        Task {
            let data = try? await selectedItem?.loadTransferable(type: Data.self)
            isPhotoUnreadable = data.flatMap(UIImage.init(data:)) == nil
            if !isPhotoUnreadable {
                person.photo = data
            }
        }
    }
}

#Preview {
    SamplePreview { person in
        NavigationStack { EditPersonView(person: person, path: .constant(NavigationPath())) }
    }
}
