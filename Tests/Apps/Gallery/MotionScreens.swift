import SwiftUI

struct GesturesScreen: View {
    @State private var log: [String] = []
    @GestureState private var drag = CGSize.zero

    var body: some View {
        VStack(spacing: 30) {
            Text("Target").padding()
                .onTapGesture(count: 2) { log.append("double") }
                .onTapGesture { log.append("tap") }
                .onLongPressGesture(minimumDuration: 0.3) { log.append("long") }
            HStack {
                Text("Card")
                Button("Inner") { log.append("button") }
            }
            .contentShape(.rect).onTapGesture { log.append("card") }
            Text("Handle").padding().offset(drag)
                .gesture(
                    DragGesture().updating($drag) { value, state, _ in state = value.translation }
                        .onEnded { log.append("dragged \(Int($0.translation.width))") })
            Text("Log: \(log.joined(separator: ", "))")
        }
    }
}

struct MotionScreen: View {
    @State private var showsBanner = false
    @State private var isFaded = false
    @State private var count = 0

    var body: some View {
        VStack {
            if showsBanner { Text("Banner").transition(.move(edge: .top).combined(with: .opacity)) }
            Button("Toggle") { withAnimation(.linear(duration: 2)) { showsBanner.toggle() } }
            Button("Fade") { isFaded.toggle() }
            Button("Count \(count)") { count += 1 }
            Text("Ghost").opacity(isFaded ? 0.2 : 1).offset(x: CGFloat(count)).animation(
                .bouncy(duration: 3), value: isFaded)
        }
    }
}
