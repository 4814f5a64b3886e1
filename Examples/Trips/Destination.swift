import Foundation
import SwiftData

@Model
final class Destination {
    var name: String
    var details: String
    var date: Date
    /// From 1 for "meh" to 3 for "must".
    var priority: Int

    init(name: String = "", details: String = "", date: Date = .now, priority: Int = 2) {
        self.name = name
        self.details = details
        self.date = date
        self.priority = priority
    }
}
