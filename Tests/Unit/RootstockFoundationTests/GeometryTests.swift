import RootstockFoundation
import Testing

struct GeometryTests {
    @Test func aLaterStepOfATransformAppliesFirst() {
        let transform = CGAffineTransform(scaleX: 2, y: 3).translatedBy(x: 1, y: 1)
        #expect(CGPoint(x: 1, y: 0).applying(transform) == CGPoint(x: 4, y: 3))
        #expect(CGSize(width: 1, height: 1).applying(transform) == CGSize(width: 2, height: 3))

        let turned = CGPoint(x: 1, y: 0).applying(transform.rotated(by: .pi / 2))
        #expect([turned.x.rounded(), turned.y.rounded()] == [2, 6])
    }

    @Test func aVectorIsCoded() throws {
        let data = try JSONEncoder().encode(CGVector(dx: 1, dy: -2))
        let vector = try JSONDecoder().decode(CGVector.self, from: data)
        #expect([vector.dx, vector.dy] == [1, -2])
    }
}
