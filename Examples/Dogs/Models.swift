import Foundation
import SwiftData

@Model
final class Dog {
    var name: String
    var age: Int?
    var weight: Int?
    var color: String?
    @Attribute(.externalStorage) var image: Data?
    var breed: Breed?
    var parks: [Park]?

    init(name: String, age: Int? = nil, breed: Breed? = nil) {
        self.name = name
        self.age = age
        self.breed = breed
    }
}

@Model
final class Breed {
    var name: String
    var dogs: [Dog]?

    init(name: String) {
        self.name = name
    }
}

@Model
final class Park {
    var name: String
    var dogs: [Dog]?

    init(name: String) {
        self.name = name
    }
}
