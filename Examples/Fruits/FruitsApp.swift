import SwiftUI

@main
struct FruitsApp: App {
    var body: some Scene {
        WindowGroup("Fruits") {
            FruitList()
        }
    }
}
