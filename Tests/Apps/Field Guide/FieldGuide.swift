import PhotosUI
import SwiftUI
import UserNotifications

@main
struct FieldGuide: App {
    var body: some Scene { WindowGroup { Sightings() } }
}

struct Sightings: View {
    @State private var count = 1

    var body: some View {
        VStack {
            Image(.feather)
            Text("A **Heron**").foregroundStyle(.moss).tint(Color(.moss))
            HStack { Text("Extinct") }.strikethrough()
            Text("See the [atlas](https://example.com), not [this](javascript:alert(1))")
            Text("^[\(count) bird](inflect: true)")
            Button("Count", systemImage: "plus") { count += 1 }.labelStyle(.iconOnly).tint(Color(UIColor.blue))
            Button("Remind", action: remind)
            Snapshot()
        }
    }

    private func remind() {
        UIPasteboard.general.string = "Ardea"
        UIApplication.shared.sendAction(#selector(UIResponder.resignFirstResponder), to: nil, from: nil, for: nil)
        Timer.scheduledTimer(withTimeInterval: 0.1, repeats: false) { _ in MainActor.assumeIsolated { count += 1 } }
        let content = UNMutableNotificationContent()
        content.title = "<b>Dusk</b>"
        content.body = "Look up"
        let trigger = UNTimeIntervalNotificationTrigger(timeInterval: 0.1, repeats: false)
        UNUserNotificationCenter.current().add(.init(identifier: "dusk", content: content, trigger: trigger))
    }
}

struct Snapshot: View {
    @State private var isAsking = false
    @State private var item: PhotosPickerItem?
    @State private var image: Image?

    var body: some View {
        VStack {
            Button("Add Photo") { isAsking = true }
            image?.accessibilityLabel("Snapshot")
        }
        .photosPicker(isPresented: $isAsking, selection: $item, matching: .images)
        .task(id: item) { image = try? await item?.loadTransferable(type: Image.self) }
    }
}

#Preview { @MainActor in
    let view = Sightings()
    return view
}

#Preview("Tally", traits: .fixedLayout(width: 200, height: 100)) {
    @Previewable @State var tally = [
        5
    ]
    Button("Tally \(tally[0])") { tally[0] += 1 }
}

struct Old: PreviewProvider {
    static var previews: some View { Sightings() }
}
