import SwiftData
import SwiftUI

struct ContentView: View {
    @Environment(\.modelContext) private var modelContext
    @Query(sort: \Destination.date) private var destinations: [Destination]
    @State private var path = [Destination]()

    var body: some View {
        NavigationStack(path: $path) {
            List {
                ForEach(destinations) { destination in
                    NavigationLink(value: destination) {
                        DestinationRow(destination: destination)
                    }
                }
                .onDelete(perform: deleteDestinations)
            }
            .overlay {
                if destinations.isEmpty {
                    ContentUnavailableView(
                        "No Trips Yet", systemImage: "airplane", description: Text("Add a place that you want to see."))
                }
            }
            .navigationTitle("Trips")
            .navigationDestination(for: Destination.self, destination: EditDestinationView.init)
            .toolbar {
                Button("Add destination", systemImage: "plus", action: addDestination)
            }
        }
    }

    private func addDestination() {
        let destination = Destination()
        modelContext.insert(destination)
        path = [destination]
    }

    private func deleteDestinations(at offsets: IndexSet) {
        for offset in offsets {
            modelContext.delete(destinations[offset])
        }
    }
}

private struct DestinationRow: View {
    let destination: Destination

    var body: some View {
        VStack(alignment: .leading, spacing: 2) {
            HStack(spacing: 6) {
                Text(destination.name.isEmpty ? "New destination" : destination.name)
                    .font(.headline)
                if destination.priority == 3 {
                    Image(systemName: "star.fill")
                        .font(.footnote)
                        .foregroundStyle(.orange)
                        .accessibilityLabel("Must")
                }
            }
            Text(destination.date.formatted(date: .long, time: .shortened))
                .font(.subheadline)
                .foregroundStyle(.secondary)
        }
    }
}

#Preview {
    ContentView()
        .modelContainer(for: Destination.self, inMemory: true)
}
