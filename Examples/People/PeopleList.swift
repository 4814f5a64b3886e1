import SwiftData
import SwiftUI

struct PeopleList: View {
    @Environment(\.modelContext) private var modelContext
    @Query private var people: [Person]
    private let searchText: String

    init(searchText: String = "", sortOrder: [SortDescriptor<Person>] = []) {
        self.searchText = searchText
        _people = Query(
            filter: #Predicate { person in
                searchText.isEmpty
                    || person.name.localizedStandardContains(searchText)
                    || person.emailAddress.localizedStandardContains(searchText)
                    || person.details.localizedStandardContains(searchText)
            },
            sort: sortOrder)
    }

    var body: some View {
        List {
            ForEach(people) { person in
                NavigationLink(value: person) {
                    PersonRow(person: person)
                }
            }
            .onDelete(perform: deletePeople)
        }
        .overlay {
            if people.isEmpty && searchText.isEmpty {
                ContentUnavailableView(
                    "No People Yet", systemImage: "person.2",
                    description: Text("Add someone you have met, and where you met them."))
            } else if people.isEmpty {
                ContentUnavailableView.search(text: searchText)
            }
        }
    }

    private func deletePeople(at offsets: IndexSet) {
        for offset in offsets {
            modelContext.delete(people[offset])
        }
    }
}

private struct PersonRow: View {
    let person: Person

    var body: some View {
        HStack(spacing: 12) {
            Image(systemName: "person.crop.circle.fill")
                .font(.title)
                .foregroundStyle(.gray)
            VStack(alignment: .leading) {
                Text(person.name.isEmpty ? "New person" : person.name)
                    .font(.headline)
                if let event = person.metAt {
                    Text("Met at \(event.title)")
                        .font(.subheadline)
                        .foregroundStyle(.secondary)
                }
            }
            .lineLimit(1)
        }
    }
}

#Preview {
    SamplePreview { _ in
        NavigationStack { PeopleList() }
    }
}
