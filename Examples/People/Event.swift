import SwiftData

@Model
final class Event {
    var name: String = ""
    var location: String = ""
    var people: [Person]? = [Person]()

    init(name: String = "", location: String = "") {
        self.name = name
        self.location = location
    }

    var title: String { name.isEmpty ? "Untitled event" : name }
}
