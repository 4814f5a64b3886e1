import SwiftData
import SwiftUI

struct BreedsView: View {
    @Environment(\.dismiss) private var dismiss
    @Environment(\.modelContext) private var modelContext
    @Query(sort: \Breed.name) private var breeds: [Breed]
    @State private var newName = ""
    @State private var failure: String?

    var body: some View {
        NavigationStack {
            List {
                Section {
                    HStack {
                        TextField("New breed", text: $newName)
                            .onSubmit(addBreed)
                        Button("Add", action: addBreed)
                            .disabled(newName.isEmpty)
                    }
                } footer: {
                    if let failure {
                        Text(failure)
                    }
                }

                ForEach(breeds) { breed in
                    NavigationLink(breed.name) {
                        RenameBreedView(breed: breed)
                    }
                }
                .onDelete { offsets in
                    for offset in offsets {
                        modelContext.delete(breeds[offset])
                    }
                }
            }
            .navigationTitle("Breeds")
            .navigationBarTitleDisplayMode(.inline)
            .toolbar {
                ToolbarItem(placement: .confirmationAction) {
                    Button("Done") { dismiss() }
                }
            }
        }
    }

    private func addBreed() {
        guard !newName.isEmpty else { return }
        modelContext.insert(Breed(name: newName))
        newName = ""
        do {
            try modelContext.save()
            failure = nil
        } catch {
            failure = error.localizedDescription
        }
    }
}

private struct RenameBreedView: View {
    @Environment(\.dismiss) private var dismiss
    @State private var name = ""
    let breed: Breed

    var body: some View {
        Form {
            TextField("Breed name", text: $name)
            Button("Rename") {
                breed.name = name
                dismiss()
            }
            .disabled(name.isEmpty || name == breed.name)
        }
        .navigationTitle("Rename Breed")
        .task { name = breed.name }
    }
}

#Preview {
    SamplePreview { _ in BreedsView() }
}
