import RootstockUI
import Testing

private struct Density: UITraitDefinition {
    static let defaultValue = 3
}

private struct Summary: UITraitBridgedEnvironmentKey {
    static let defaultValue = "unread"

    static func read(from traits: UITraitCollection) -> String {
        "\(traits.userInterfaceIdiom) \(traits.userInterfaceStyle) \(traits[Density.self])"
    }

    static func write(to mutableTraits: inout any UIMutableTraits, value: String) {}
}

struct TraitTests {
    @Test func aBridgedKeyReadsTheTraitsUntilItIsSet() {
        var environment = EnvironmentValues()
        #expect(environment[Summary.self] == "phone light 3")
        environment.colorScheme = .dark
        #expect(environment[Summary.self] == "phone dark 3")
        environment[Summary.self] = "set"
        #expect(environment[Summary.self] == "set")
    }
}
