import SwiftUI

private struct Triangle: Shape {
    func path(in rect: CGRect) -> Path {
        Path { path in
            path.addLines([
                CGPoint(x: rect.midX, y: 0), CGPoint(x: rect.maxX, y: rect.maxY), CGPoint(x: 0, y: rect.maxY),
            ])
            path.closeSubpath()
        }
    }
}

struct DrawingScreen: View {
    private let red = Color(red: 1, green: 0, blue: 0)
    private let blue = Color(red: 0, green: 0, blue: 1)

    var body: some View {
        ZStack {
            LinearGradient(colors: [.mint.opacity(0.3), .indigo.opacity(0.3)], startPoint: .top, endPoint: .bottom)
                .ignoresSafeArea()
            VStack(spacing: 20) {
                HStack {
                    Circle().fill(red).frame(width: 60).accessibilityLabel("Circle")
                    Triangle().fill(red).frame(width: 60, height: 60).accessibilityLabel("Triangle")
                    Capsule().strokeBorder(red, lineWidth: 6).frame(width: 100, height: 60).accessibilityLabel(
                        "Outline")
                    blue.frame(width: 60, height: 60).clipShape(Triangle()).accessibilityLabel("Clipped")
                }
                HStack(spacing: 24) {
                    Circle().trim(from: 0, to: 0.5)
                        .stroke(
                            AngularGradient(colors: [red, red], center: .center),
                            style: StrokeStyle(lineWidth: 10, lineCap: .round)
                        )
                        .rotationEffect(.degrees(-90)).frame(width: 60, height: 60).accessibilityLabel("Ring")
                    Rectangle().fill(.linearGradient(colors: [red, blue], startPoint: .leading, endPoint: .trailing))
                        .frame(width: 100, height: 60).accessibilityLabel("Gradient")
                    RoundedRectangle(cornerRadius: 12).stroke(style: StrokeStyle(lineWidth: 2, dash: [6])).frame(
                        width: 60, height: 60)
                }
                Text("Painted text").font(.largeTitle).bold()
                    .foregroundStyle(LinearGradient(colors: [.pink, .blue], startPoint: .leading, endPoint: .trailing))
                HStack {
                    Text("Card").font(.headline)
                    Divider().frame(height: 20)
                    Spacer()
                    Text("3").padding(.horizontal, 10).foregroundStyle(.white).background(.blue, in: .capsule)
                }
                .padding().background(.regularMaterial).clipShape(.rect(cornerRadius: 16)).shadow(radius: 6, y: 3)
                .overlay(alignment: .topTrailing) { Circle().fill(.red).frame(width: 14).offset(x: 4, y: -4) }
                Label("Glass", systemImage: "plus").padding().glassEffect()
                Text("Loading a headline").redacted(reason: .placeholder)
            }
            .padding()
        }
        .navigationTitle("Drawing")
    }
}
