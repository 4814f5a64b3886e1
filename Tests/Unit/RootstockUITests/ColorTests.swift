import RootstockUI
import Testing

struct ColorTests {
    @Test func everySpellingOfAColourCompiles() {
        let colors = [Color(.systemRed), Color(uiColor: .systemRed), Color(Color.red), Color(UIColor(.red))]
        #expect(Set(colors) == [.red])
        #expect(Color(.red).description == "#FF0000FF")
        #expect(Color(#colorLiteral(red: 0, green: 1, blue: 0, alpha: 1)).description == "#00FF00FF")
        #expect(Color(.secondary) == .secondary)
        #expect(Color(.sRGB, red: 0, green: 0.5, blue: 1, opacity: 0.5).cgColor?.components == [0, 0.5, 1, 0.5])
    }

    @Test(arguments: [0, 0.1, 0.3, 0.55, 0.7, 0.95])
    func hueSurvivesARoundTrip(hue: Double) {
        var (read, saturation): (CGFloat, CGFloat) = (0, 0)
        UIColor(Color(hue: hue, saturation: 0.5, brightness: 0.8))
            .getHue(&read, saturation: &saturation, brightness: nil, alpha: nil)
        #expect(abs(read - hue) < 1e-9 && abs(saturation - 0.5) < 1e-9)
    }

    @Test func adaptiveColoursMixInEachAppearance() {
        let color = Color(UIColor { $0.userInterfaceStyle == .dark ? .white : .black }).mix(with: .white, by: 0.5)
        #expect(color.components() == [0.5, 0.5, 0.5, 1])
        var environment = EnvironmentValues()
        environment.colorScheme = .dark
        #expect(color.resolve(in: environment) == Color.Resolved(red: 1, green: 1, blue: 1))
    }

    @Test func aColourSurvivesArchiving() throws {
        let data = try NSKeyedArchiver.archivedData(withRootObject: UIColor.orange, requiringSecureCoding: true)
        #expect(try NSKeyedUnarchiver.unarchivedObject(ofClass: UIColor.self, from: data) == .orange)
    }

    @Test func coloursMixAndResolve() {
        let grey = Color(.sRGB, white: 0).mix(with: .white, by: 0.25)
        #expect(grey.resolve(in: EnvironmentValues()) == Color.Resolved(red: 0.25, green: 0.25, blue: 0.25))
    }

    @Test func theRedOfDisplayP3LiesOutsideSRGB() {
        let red = Color(.displayP3, red: 1, green: 0, blue: 0).resolve(in: EnvironmentValues())
        #expect([red.red, red.green, red.blue].map { ($0 * 1000).rounded() } == [1093, -227, -150])
    }
}
