import RootstockPredicates
import Testing

private enum Mood: String, Codable { case calm, wild }

private class Pet {
    var name = "Rex"
    var age = 3
    var weight = 12.5
    var born = Date(timeIntervalSinceReferenceDate: 100)
    var nickname: String?
    var height: Double?
    var mood = Mood.calm
    var lastMood: Mood?
    var moods = [Mood.calm]
    var tags = ["good", "loud"]
    var scores = ["agility": 7]
    var friend: Pet?
    var pups: [Pet]? = []
    var isAdult: Bool { age >= 2 }
}

private final class Parrot: Pet {
    var words = 40
}

private func isShort(_ text: String, limit: Int) -> Bool { text.count <= limit }

infix operator ** : MultiplicationPrecedence
private func ** (base: Int, exponent: Int) -> Int { (0..<exponent).reduce(1) { result, _ in result * base } }

@Suite struct PredicateMacroTests {
    private let rex = Pet()

    private func check(
        _ predicate: Predicate<Pet>, is expected: Bool = true, at line: SourceLocation = #_sourceLocation
    ) {
        #expect((try? predicate.evaluate(rex)) == expected, "\(predicate)", sourceLocation: line)
    }

    @Test func operators() {
        let (limit, maybe): (Int64, Int?) = (4, 3)
        check(#Predicate { $0.age == 3 && $0.weight > 12 && !($0.name != "Rex") })
        check(#Predicate { 2 * $0.weight - 1 == 24 && -$0.age % 2 == -1 && $0.age / 2 == 1 })
        check(#Predicate { $0.age < limit && $0.age == maybe })
        check(#Predicate { $0.born + 5 < .now && $0.born > Date.distantPast })
        check(#Predicate { (1...20).contains($0.weight) && ($0.age..<9).contains(8) })
        check(#Predicate { ($0.isAdult ? $0.weight : 0) == 12.5 && $0.weight > ($0.isAdult ? 1 : 20) })
        check(#Predicate { $0.age > 3 || $0.name < "A" }, is: false)
        check(#Predicate { 1 + $0.age ** 2 == 10 })
        check(#Predicate { _ in true })
    }

    @Test func enumCasesWrittenInPlace() {
        check(#Predicate { $0.mood == .calm && Mood.wild != $0.mood && $0.lastMood != .wild })
        check(#Predicate { $0.moods.contains(.calm) && [.calm, .wild].contains($0.mood) })
        check(#Predicate { ($0.lastMood ?? .wild).rawValue == "wild" })
    }

    @Test func optionals() {
        rex.friend = Parrot()
        check(#Predicate { $0.nickname == nil && nil != $0.friend && ($0.height ?? 0) < 0.5 })
        check(#Predicate { $0.friend?.name == "Rex" && $0.friend?.friend?.age == nil })
        check(#Predicate { $0.friend?.name.localizedStandardContains("RE") ?? false })
        check(#Predicate { $0.friend.flatMap { $0.nickname } == nil && $0.friend.map { $0.age + 1 } == 4 })
        check(#Predicate { ($0.nickname ?? $0.friend?.nickname ?? "none") == "none" })
        check(#Predicate { $0.friend is Parrot && ($0.friend as? Parrot)?.words == 40 && !($0 is Parrot) })
    }

    @Test func sequences() {
        rex.pups = [Pet(), Parrot()]
        check(#Predicate { pet in pet.pups?.contains { $0.age == pet.age } == true })
        check(
            #Predicate { ($0.pups ?? []).allSatisfy(\.isAdult) && $0.tags.filter { $0.starts(with: "g") }.count == 1 })
        check(#Predicate { $0.tags.min() == "good" && $0.tags.last == "loud" })
        check(#Predicate { $0.tags[1] == "loud" })
        check(#Predicate { $0.scores["agility"] == 7 && $0.scores["speed", default: 1] == 1 })
        check(#Predicate { $0.name.contains("ex") && $0.name.contains("R") && $0.tags.count(where: { $0 > "h" }) == 1 })
        check(#Predicate { $0.name.caseInsensitiveCompare("REX") == .orderedSame })
        check(#Predicate { $0.name.localizedCompare("ann") == .orderedDescending })
    }

    @Test func statements() {
        let wanted: String? = "Rex"
        check(
            #Predicate { pet in
                if pet.age > 5 {
                    return false
                } else if let nickname = pet.nickname, nickname.isEmpty {
                    return false
                } else {
                    if let wanted { return pet.name == wanted } else { return false }
                }
            })
        check(#Predicate { if $0.isAdult { $0.age == 3 } else { false } })
        check(
            #Predicate { pet in
                let doubled = pet.age * 2
                guard doubled > 2 else { return false }
                if pet.name.isEmpty { return false }
                return doubled == 6
            })
        check(
            #Predicate { pet in
                switch pet.mood {
                case .calm: pet.age == 3
                case .wild: false
                }
            })
    }

    @Test func anySwiftCode() {
        let limit = 3
        check(#Predicate { $0.name.lowercased().hasSuffix("ex") && isShort($0.name, limit: limit) })
        check(#Predicate { $0.name.contains(/R.x/) && "\($0.name)!" == "Rex!" })
        check(#Predicate { $0.tags.map { $0.count }.reduce(0, +) == 8 && [$0.age, 1].contains(3) })
        check(#Predicate { pet in pet.scores.contains { key, value in key.count == value && pet.isAdult } })
        check(#Predicate { Double($0.age) < $0.weight && $0.friend?.name.uppercased() == nil })
    }

    @Test func composition() throws {
        let adult = #Predicate<Pet> { $0.isAdult }
        let months = #Expression<Pet, Int> { $0.age * 12 }
        let short = #Predicate<String> { $0.count < 4 }
        #expect(try months.evaluate(rex) == 36)
        check(#Predicate { adult.evaluate($0) && months.evaluate($0) == 36 && short.evaluate($0.name) })
        check(#Predicate { abs(months.evaluate($0)) == 36 })
    }

    @Test func severalInputs() throws {
        #expect(try #Predicate<Pet, Pet> { $0.name.lowercased() < $1.name }.evaluate(rex, rex) == false)
    }

    @Test func capturesAreReadOnce() {
        var (age, suffix) = (3, "ex")
        let other = rex
        let predicate = #Predicate<Pet> { $0.age == age && $0.name.hasSuffix(suffix) && $0 === other }
        (age, suffix) = (4, "no")
        check(predicate)
    }

    @Test func whatWouldTrapThrows() {
        let (missing, none): (Int?, [Int]) = (nil, [])
        check(#Predicate { none.isEmpty || $0.age == none[0] })
        check(#Predicate { $0.age == 3 || $0.age == missing! })
        let failing: [Predicate<Pet>] = [
            #Predicate { $0.nickname!.isEmpty }, #Predicate { ($0 as! Parrot).words > 0 },
            #Predicate { $0.tags[5].isEmpty }, #Predicate { 1 / ($0.age - 3) == 0 }, #Predicate { $0.age + .max > 0 },
        ]
        for predicate in failing {
            #expect(throws: PredicateError.self) { try predicate.evaluate(rex) }
        }
    }

    @Test func descriptionShowsTheSource() {
        #expect(#Predicate<Pet> { $0.name.lowercased() == "rex" }.description.contains("$0.name.lowercased()"))
    }

    @Test func equalityIsStructural() {
        func older(than age: Int) -> PredicateLambda {
            PredicateLambda(#Predicate<Pet> { $0.age > age && $0.friend?.tags.contains { $0.isEmpty } == true })
        }
        func opaque() -> Predicate<Pet> { #Predicate { $0.name.lowercased() == "rex" } }
        let one = opaque()
        #expect(older(than: 1) == older(than: 1))
        #expect(older(than: 1) != older(than: 2))
        #expect(PredicateLambda(one) == PredicateLambda(one))
        #expect(PredicateLambda(one) != PredicateLambda(opaque()))
    }

    @Test func foundationsMacroCompilesTheLocalizedCalls() throws {
        let same = ComparisonResult.orderedSame
        let search = #Predicate<String> { $0.localizedStandardContains("jose") }
        #expect(try search.evaluate("José"))
        #expect(try PredicateLambda(search).evaluate("Ann") as? Bool == false)
        #expect(search.description.contains("localizedStandardContains"))
        #expect(try #Predicate<String> { $0.caseInsensitiveCompare("ANN") == same }.evaluate("Ann"))
        #expect(try #Predicate<String> { $0.localizedCompare("ANN") != same }.evaluate("Ann"))
    }
}
