import SwiftData
import SwiftUI

extension Dog {
    /// Inserting them inserts their breeds too.
    static func samples() -> [Dog] {
        let labrador = Breed(name: "Labrador Retriever")
        return [
            Dog(name: "Mac", age: 11, breed: labrador),
            Dog(name: "Sorcha", age: 1, breed: Breed(name: "Golden Retriever")),
            Dog(name: "Violet", age: 4, breed: Breed(name: "Bouvier")),
            Dog(name: "Kirby", age: 7, breed: labrador),
        ]
    }
}

/// Shows a screen on an in-memory container that holds one dog.
struct SamplePreview<Content: View>: View {
    @State private var dog = Dog(name: "Mac", age: 11, breed: Breed(name: "Labrador Retriever"))
    @ViewBuilder let content: (Dog) -> Content

    var body: some View {
        content(dog)
            .modelContainer(for: Dog.self, inMemory: true) { result in
                try? result.get().mainContext.insert(dog)
            }
    }
}
