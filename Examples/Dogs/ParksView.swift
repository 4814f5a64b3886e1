import SwiftData
import SwiftUI

struct ParksView: View {
    @Environment(\.modelContext) private var modelContext
    @Query(sort: \Park.name) private var parks: [Park]
    @State private var isAdding = false
    @State private var newName = ""

    var body: some View {
        NavigationStack {
            List {
                ForEach(parks) { park in
                    NavigationLink {
                        ParkView(park: park)
                    } label: {
                        Label(park.name, systemImage: "tree")
                    }
                    .badge(park.dogs?.count ?? 0)
                }
                .onDelete { offsets in
                    for offset in offsets {
                        modelContext.delete(parks[offset])
                    }
                }
            }
            .overlay {
                if parks.isEmpty {
                    ContentUnavailableView(
                        "No Parks Yet", systemImage: "tree",
                        description: Text("Add a park, then tick it for each dog that goes there."))
                }
            }
            .navigationTitle("Parks")
            .toolbar {
                Button("Add park", systemImage: "plus") {
                    newName = ""
                    isAdding = true
                }
            }
            .alert("New Park", isPresented: $isAdding) {
                TextField("Name", text: $newName)
                Button("Cancel", role: .cancel) {}
                Button("Add") { modelContext.insert(Park(name: newName)) }
                    .disabled(newName.isEmpty)
            }
        }
    }
}

private struct ParkView: View {
    let park: Park

    var body: some View {
        let dogs = (park.dogs ?? []).sorted(using: SortDescriptor(\.name))
        List(dogs) { dog in
            DogRow(dog: dog)
        }
        .overlay {
            if dogs.isEmpty {
                ContentUnavailableView(
                    "No Dogs Here", systemImage: "pawprint", description: Text("Tick this park when you edit a dog."))
            }
        }
        .navigationTitle(park.name)
    }
}

#Preview {
    SamplePreview { _ in ParksView() }
}
