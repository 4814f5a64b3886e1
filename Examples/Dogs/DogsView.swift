import SwiftData
import SwiftUI

struct DogsView: View {
    @Environment(\.modelContext) private var modelContext
    @State private var searchText = ""
    @State private var isAdding = false
    @State private var newName = ""

    var body: some View {
        NavigationStack {
            DogList(searchText: searchText)
                .navigationTitle("Dogs")
                .navigationDestination(for: Dog.self) { dog in
                    EditDogView(dog: dog)
                }
                .searchable(text: $searchText, prompt: "Name or breed")
                .toolbar {
                    Button("Add dog", systemImage: "plus") {
                        newName = ""
                        isAdding = true
                    }
                }
                .alert("New Dog", isPresented: $isAdding) {
                    TextField("Name", text: $newName)
                    Button("Cancel", role: .cancel) {}
                    Button("Add") { modelContext.insert(Dog(name: newName)) }
                        .disabled(newName.isEmpty)
                }
        }
    }
}

private struct DogList: View {
    @Environment(\.modelContext) private var modelContext
    @Query private var dogs: [Dog]
    private let searchText: String

    init(searchText: String) {
        self.searchText = searchText
        _dogs = Query(
            filter: #Predicate { dog in
                searchText.isEmpty || dog.name.localizedStandardContains(searchText)
                    || (dog.breed?.name.localizedStandardContains(searchText) ?? false)
            },
            sort: \.name)
    }

    var body: some View {
        List {
            ForEach(dogs) { dog in
                NavigationLink(value: dog) {
                    DogRow(dog: dog)
                }
            }
            .onDelete { offsets in
                for offset in offsets {
                    modelContext.delete(dogs[offset])
                }
            }
        }
        .overlay {
            if dogs.isEmpty && searchText.isEmpty {
                ContentUnavailableView {
                    Label("No Dogs Yet", systemImage: "pawprint")
                } description: {
                    Text("Add your dog, or start with a few of ours.")
                } actions: {
                    Button("Add Samples", action: addSamples)
                        .buttonStyle(.borderedProminent)
                }
            } else if dogs.isEmpty {
                ContentUnavailableView.search(text: searchText)
            }
        }
    }

    private func addSamples() {
        for dog in Dog.samples() {
            modelContext.insert(dog)
        }
    }
}

#Preview {
    SamplePreview { _ in DogsView() }
}
