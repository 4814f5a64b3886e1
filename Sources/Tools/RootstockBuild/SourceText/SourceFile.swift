import RootstockFoundation
import RootstockSource

/// A Swift file as it was when it was read.
struct SourceFile: Codable, Sendable {
    let url: URL
    /// Taken before the text, so that a save in between counts as a change.
    let signature: String
    let text: Data
    let facts: SourceFacts

    func place(_ line: Int) -> String { "\(url.shown):\(line)" }

    /// The lines of the function or the property that a line is in.
    func body(around line: Int) -> ClosedRange<Int> { facts.bodies.first { $0.contains(line) } ?? line...line }

    /// The copy that the compiler sees.
    func adapted(on occasions: Set<Adaptation.Occasion>) -> Data {
        Adaptation.apply(facts.edits.filter { occasions.contains($0.occasion) }, to: text)
    }
}

extension [SourceFile] {
    var types: [SourceFacts.TypeDeclaration] { flatMap(\.facts.types) }

    /// The types that the models store, found by their names in the models and in one another.
    var storedTypes: Set<String> {
        let types = types
        let mentions = Dictionary(types.map { ($0.simpleName, $0.storedNames) }) { $0.union($1) }
        var waiting = types.filter(\.isModel).flatMap(\.storedNames)
        var names: Set<String> = []
        while let name = waiting.popLast() {
            if let words = mentions[name], names.insert(name).inserted { waiting += words }
        }
        return names
    }
}
