import SwiftData
import SwiftUI

@Model
final class Destination {
    init() {}
}

struct ContentView: View {
    var body: some View { EmptyView() }
}
