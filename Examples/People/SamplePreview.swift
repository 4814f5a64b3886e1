import SwiftData
import SwiftUI

/// Shows a screen on an in-memory container that holds one person.
struct SamplePreview<Content: View>: View {
    @State private var person = Person(
        name: "Ada Lovelace", emailAddress: "ada@example.com",
        metAt: Event(name: "Swift Summit", location: "London"))
    @ViewBuilder let content: (Person) -> Content

    var body: some View {
        content(person)
            .modelContainer(for: Person.self, inMemory: true) { result in
                try? result.get().mainContext.insert(person)
            }
    }
}
