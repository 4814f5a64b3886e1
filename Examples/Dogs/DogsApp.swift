import SwiftData
import SwiftUI

@main
struct DogsApp: App {
    var body: some Scene {
        WindowGroup {
            TabView {
                Tab("Dogs", systemImage: "pawprint.fill") { DogsView() }
                Tab("Parks", systemImage: "tree.fill") { ParksView() }
            }
        }
        .modelContainer(for: Dog.self)
    }
}
