import RootstockUI
import Testing

@MainActor
struct PathTests {
    private let frame = CGRect(x: 0, y: 0, width: 40, height: 20)

    private func point(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

    /// The bounds in whole points, as x, y, width and height.
    private func bounds(_ path: Path) -> [CGFloat] {
        let rect = path.boundingRect
        return [rect.minX, rect.minY, rect.width, rect.height].map { $0.rounded() }
    }

    @Test func stepsBecomeElements() {
        var path = Path()
        path.move(to: point(1, 1))
        path.addLine(to: point(2, 2))
        path.addQuadCurve(to: point(3, 3), control: point(4, 4))
        path.addCurve(to: point(5, 5), control1: point(6, 6), control2: point(7, 7))
        path.closeSubpath()
        path.addLines([point(8, 8), point(9, 9)])
        var elements: [Path.Element] = []
        // swift-format-ignore: ReplaceForEachWithForLoop
        path.forEach { elements.append($0) }
        let expected: [Path.Element] = [
            .move(to: point(1, 1)), .line(to: point(2, 2)), .quadCurve(to: point(3, 3), control: point(4, 4)),
            .curve(to: point(5, 5), control1: point(6, 6), control2: point(7, 7)), .closeSubpath,
            .move(to: point(8, 8)), .line(to: point(9, 9)),
        ]
        #expect(elements == expected)
    }

    @Test func figuresHaveTheirBounds() {
        let corner = CGSize(width: 4, height: 4)
        let paths: [(Path, [CGFloat])] = [
            (Path { $0.addRect(frame) }, [0, 0, 40, 20]),
            (Path { $0.addRoundedRect(in: frame, cornerSize: corner) }, [0, 0, 40, 20]),
            (Path { $0.addEllipse(in: frame) }.trimmedPath(from: 0, to: 0.25), [20, 10, 20, 10]),
            (Path { $0.addPath(Path(frame)) }.offsetBy(dx: 1, dy: 2), [1, 2, 40, 20]),
            (Path(frame).applying(CGAffineTransform(scaleX: 2, y: 3)), [0, 0, 80, 60]),
            (
                Path {
                    $0.addArc(center: .zero, radius: 9, startAngle: .zero, endAngle: .degrees(90), clockwise: true)
                }, [-9, -9, 18, 18]
            ),
            (
                Path { $0.addRelativeArc(center: .zero, radius: 9, startAngle: .zero, delta: .degrees(90)) },
                [0, 0, 9, 9]
            ),
        ]
        for (path, expected) in paths { #expect(bounds(path) == expected) }
    }

    @Test func standardShapesFillTheirFrameOrAnInsetOfIt() {
        let rounded = RoundedRectangle(cornerRadius: 4)
        let uneven = UnevenRoundedRectangle(topLeadingRadius: 4)
        let outlines = [
            Rectangle().path(in: frame), rounded.path(in: frame), uneven.path(in: frame), Capsule().path(in: frame),
            Ellipse().path(in: frame),
        ]
        for outline in outlines { #expect(bounds(outline) == [0, 0, 40, 20]) }
        let insets = [
            Rectangle().inset(by: 2), rounded.inset(by: 2), uneven.inset(by: 2), Capsule().inset(by: 2),
            Ellipse().inset(by: 2),
        ]
        for shape in insets { #expect(bounds(shape.path(in: frame)) == [2, 2, 36, 16]) }
        #expect(bounds(Circle().path(in: frame)) == [10, 0, 20, 20])
        #expect(bounds(Circle().inset(by: 2).path(in: frame)) == [12, 2, 16, 16])
    }
}
