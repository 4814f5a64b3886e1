import SwiftUI

/// Fills lines from the leading edge, as tag lists do.
private struct Flow: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        frames(of: subviews, width: proposal.width ?? .infinity).reduce(CGRect.zero) { $0.union($1) }.size
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        for (view, frame) in zip(subviews, frames(of: subviews, width: bounds.width)) {
            view.place(at: frame.origin, proposal: .unspecified)
        }
    }

    private func frames(of subviews: Subviews, width: CGFloat) -> [CGRect] {
        var next = CGPoint.zero
        return subviews.map { view in
            let size = view.sizeThatFits(.unspecified)
            if next.x + size.width > width { next = CGPoint(x: 0, y: next.y + size.height + 4) }
            defer { next.x += size.width + 4 }
            return CGRect(origin: next, size: size)
        }
    }
}

struct GridsScreen: View {
    var body: some View {
        ScrollView {
            VStack(alignment: .leading, spacing: 20) {
                LazyVGrid(columns: [GridItem(.adaptive(minimum: 100))]) {
                    Section("Cells") {
                        ForEach(0..<8) {
                            Text("Cell \($0)").frame(maxWidth: .infinity, minHeight: 50).background(.quaternary)
                        }
                    }
                }
                Grid(alignment: .leading) {
                    GridRow {
                        Text("A long name")
                        Text("1").gridColumnAlignment(.trailing)
                    }
                    Divider().gridCellUnsizedAxes(.horizontal)
                    GridRow {
                        Text("Short")
                        Text("1000")
                    }
                }
                Flow {
                    ForEach(0..<6) {
                        Text("Tag \($0)").frame(width: 100, height: 30).background(.quaternary, in: .capsule)
                    }
                }
                Text("Capped").frame(maxWidth: 200).padding(10).background(.quaternary).accessibilityLabel("Card")
                    .frame(maxWidth: .infinity)
                ViewThatFits {
                    Text("The roomy alternative").frame(width: 500)
                    Text("The narrow one")
                }
                GeometryReader { Text("\(Int($0.size.width)) by \(Int($0.size.height))") }.frame(height: 40)
            }
            .padding()
        }
        .navigationTitle("Grids")
    }
}

struct ScrollingScreen: View {
    private struct Offset: PreferenceKey {
        static let defaultValue = 0

        static func reduce(value: inout Int, nextValue: () -> Int) { value += nextValue() }
    }

    @State private var offset = 0

    var body: some View {
        ScrollViewReader { proxy in
            ScrollView(.horizontal) {
                LazyHStack { ForEach(0..<20) { Text("Chip \($0)").padding(8) } }
            }
            ScrollView {
                LazyVStack(spacing: 0) { ForEach(0..<100) { Text("Line \($0)").frame(height: 40) } }
                    .background(
                        GeometryReader {
                            Color.clear.preference(key: Offset.self, value: Int($0.frame(in: .named("lines")).minY))
                        })
            }
            .coordinateSpace(name: "lines")
            .onPreferenceChange(Offset.self) { offset = $0 }
            .safeAreaInset(edge: .bottom) {
                Button("Jump") { proxy.scrollTo(50, anchor: .top) }
                Text("Offset \(String(offset))")
            }
        }
        .navigationTitle("Scrolling")
    }
}
