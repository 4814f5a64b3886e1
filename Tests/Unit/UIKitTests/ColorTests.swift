import RootstockUI
import Testing

struct ColorTests {
    private let changing = UIColor { $0.userInterfaceStyle == .dark ? .blue : .red }
    private let dark = UITraitCollection(userInterfaceStyle: .dark)

    @Test func componentsAreRead() {
        var (red, green, blue, alpha): (CGFloat, CGFloat, CGFloat, CGFloat) = (0, 0, 0, 0)
        UIColor(red: 1, green: 0.5, blue: 0.25, alpha: 0.75).getRed(&red, green: &green, blue: &blue, alpha: &alpha)
        #expect([red, green, blue, alpha] == [1, 0.5, 0.25, 0.75])

        var white: CGFloat = 0
        UIColor(white: 0.25, alpha: 0.5).getWhite(&white, alpha: &alpha)
        #expect([(white * 100).rounded(), alpha] == [25, 0.5])

        let image = CIColor(color: .orange)
        #expect([image.red, image.green, image.blue, image.alpha] == [1, 0.5, 0, 1])
    }

    @Test func aDynamicColorKeepsBothAppearancesThroughAChangeOfAlpha() {
        let faint = changing.withAlphaComponent(0.5)
        #expect(faint.cgColor.components == [1, 0, 0, 0.5])
        #expect(faint.resolvedColor(with: dark).cgColor.components == [0, 0, 1, 0.5])
    }

    @Test func aColorSpaceFixesAColor() throws {
        let fixed: NSColor = try #require(changing.usingColorSpace(NSColorSpace.sRGB))
        #expect(fixed.resolvedColor(with: dark).cgColor.components == [1, 0, 0, 1])
    }

    @Test func aCopyHasAnotherAlpha() {
        #expect(CGColor(gray: 0.25, alpha: 1).copy(alpha: 0.5)?.components == [0.25, 0.25, 0.25, 0.5])
    }
}
