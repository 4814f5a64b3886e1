import AppIntents
import RootstockSupport

/// Records what intents did.
final class Journal: Sendable {
    private let lines = Guarded<[String]>([])

    var entries: [String] { lines.current }

    func add(_ entry: String) { lines.withValue { $0.append(entry) } }
}

enum Size: String, AppEnum {
    case small
    case large

    static let typeDisplayRepresentation: TypeDisplayRepresentation = "Size"
    static let caseDisplayRepresentations: [Size: DisplayRepresentation] = [.small: "Small cup"]
}

struct Drink: AppEntity {
    static let typeDisplayRepresentation = TypeDisplayRepresentation(name: "Drink", numericFormat: "\(2) drinks")
    static let defaultQuery = DrinkQuery()

    let id: Int
    @Property(title: "Name") var name: String
    @Property var note: String?

    init(id: Int, name: String) {
        self.id = id
        self.name = name
    }

    var displayRepresentation: DisplayRepresentation {
        DisplayRepresentation(title: "\(name)", subtitle: "Number \(id)", image: .init(systemName: "mug"))
    }
}

struct DrinkQuery: EntityStringQuery, EnumerableEntityQuery {
    func allEntities() -> [Drink] { [Drink(id: 1, name: "Tea"), Drink(id: 2, name: "Cocoa")] }
    func entities(for identifiers: [Int]) -> [Drink] { allEntities().filter { identifiers.contains($0.id) } }
    func entities(matching string: String) -> [Drink] { allEntities().filter { $0.name.contains(string) } }
}

struct Order: AppIntent {
    static let title: LocalizedStringResource = "Order"
    static let description: IntentDescription? = IntentDescription("Orders a drink.", categoryName: "Café")

    @Parameter(title: "Drink", requestValueDialog: "Which one?") var drink: Drink
    @Parameter(title: "Size", default: .small) var size: Size
    @Parameter(title: "Count", default: 1, controlStyle: .field, inclusiveRange: (1, 9)) var count: Int
    @Parameter(title: "Date", kind: .date) var date: Date?
    @Parameter(title: "Extras", default: ["milk"]) var extras: [String]?

    static var parameterSummary: some ParameterSummary {
        Switch(\.$size) {
            Case(.large) {
                Summary("Order \(\.$count) \(\.$drink)") {
                    \.$date
                    \.$extras
                }
            }
            DefaultCase {
                When(\.$date, .hasAnyValue) {
                    Summary("Order \(\.$drink) on \(\.$date)")
                } otherwise: {
                    When(\.$count, .equalTo, 1) {
                        Summary("Order \(\.$drink)")
                    } otherwise: {
                        Summary()
                    }
                }
            }
        }
    }

    func perform() -> some ReturnsValue<Int> & ProvidesDialog {
        .result(value: count * 3, dialog: "\(count) \(drink), \(size)")
    }
}

struct Note: LiveActivityIntent, AudioPlaybackIntent {
    static let title: LocalizedStringResource = "Note"

    @Parameter(title: "Text") var text: String
    @Dependency var journal: Journal

    func perform() -> some IntentResult {
        journal.add(text)
        return .result()
    }
}

extension Note {
    init(_ text: String, in journal: Journal) {
        self.text = text
        self.journal = journal
    }
}
