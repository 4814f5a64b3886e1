import PhotosUI
import SwiftData
import SwiftUI

/// Edits a copy of the dog, so that nothing changes until Update.
struct EditDogView: View {
    private struct Details: Equatable {
        var name = ""
        var age: Int?
        var weight: Int?
        var color = ""
        var image: Data?
        var breed: Breed?
        var parks: Set<Park> = []
    }

    @Environment(\.dismiss) private var dismiss
    @Query(sort: \Park.name) private var parks: [Park]
    @State private var details = Details()
    @State private var photo: PhotosPickerItem?
    @State private var isEditingBreeds = false
    let dog: Dog

    var body: some View {
        ScrollView {
            VStack(spacing: 16) {
                Portrait(image: details.image, size: 112)
                PhotosPicker("Choose a photo", selection: $photo, matching: .images)
                fields
                GroupBox {
                    LabeledContent("Breed") {
                        BreedPicker(selection: $details.breed)
                    }
                    Button("Edit Breeds") { isEditingBreeds = true }
                        .buttonStyle(.bordered)
                }
                if !parks.isEmpty {
                    parkToggles
                }
            }
            .padding()
            .frame(maxWidth: 520)
            .frame(maxWidth: .infinity)
        }
        .navigationTitle(dog.name)
        .navigationBarTitleDisplayMode(.inline)
        .toolbar {
            ToolbarItem(placement: .confirmationAction) {
                Button("Update", action: update)
                    .disabled(details == saved || details.name.isEmpty)
            }
        }
        .sheet(isPresented: $isEditingBreeds, onDismiss: forgetDeletedBreed) {
            BreedsView()
                .presentationDetents([.medium, .large])
        }
        .onAppear { details = saved }
        .task(id: photo) {
            if let data = try? await photo?.loadTransferable(type: Data.self), UIImage(data: data) != nil {
                details.image = data
            }
        }
    }

    private var fields: some View {
        GroupBox {
            LabeledContent("Name") {
                TextField("Name", text: $details.name).frame(width: 200)
            }
            LabeledContent("Age") {
                TextField("Years", value: $details.age, format: .number).frame(width: 200)
            }
            .keyboardType(.numberPad)
            LabeledContent("Weight") {
                TextField("Kilograms", value: $details.weight, format: .number).frame(width: 200)
            }
            .keyboardType(.numberPad)
            LabeledContent("Color") {
                TextField("Color", text: $details.color).frame(width: 200)
            }
        }
        .textFieldStyle(.roundedBorder)
    }

    private var parkToggles: some View {
        GroupBox("Parks") {
            ForEach(parks) { park in
                Toggle(
                    park.name,
                    isOn: Binding {
                        details.parks.contains(park)
                    } set: { _ in
                        details.parks.formSymmetricDifference([park])
                    })
            }
        }
    }

    private var saved: Details {
        Details(
            name: dog.name, age: dog.age, weight: dog.weight, color: dog.color ?? "", image: dog.image,
            breed: dog.breed, parks: Set(dog.parks ?? []))
    }

    private func update() {
        dog.name = details.name
        dog.age = details.age
        dog.weight = details.weight
        dog.color = details.color.isEmpty ? nil : details.color
        dog.image = details.image
        dog.breed = details.breed
        dog.parks = parks.filter(details.parks.contains)
        dismiss()
    }

    private func forgetDeletedBreed() {
        if let breed = details.breed, breed.isDeleted || breed.modelContext == nil {
            details.breed = nil
        }
    }
}

private struct BreedPicker: View {
    @Query(sort: \Breed.name) private var breeds: [Breed]
    @Binding var selection: Breed?

    var body: some View {
        Picker("Breed", selection: $selection) {
            Text("Unknown").tag(Breed?.none)
            ForEach(breeds) { breed in
                Text(breed.name).tag(Optional(breed))
            }
        }
    }
}

#Preview {
    SamplePreview { dog in
        NavigationStack { EditDogView(dog: dog) }
    }
}
