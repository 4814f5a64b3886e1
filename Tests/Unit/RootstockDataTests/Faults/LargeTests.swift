import SwiftData
import Testing

@Model private final class Node {
    var number: Int
    var name: String
    var payload: Data?
    @Attribute(.externalStorage) var file: Data?
    @Relationship(deleteRule: .cascade, inverse: \Node.parent) var children: [Node] = []
    var parent: Node?

    init(_ number: Int) {
        self.number = number
        name = "\(number)"
    }
}

/// Things that are large but ordinary. `make soak` runs them at full size.
struct LargeTests {
    private let folder = TemporaryFolder()
    private let count = Soak.count(quick: 20_000, long: 100_000)

    @Test func aLongListInAPredicate() throws {
        let context = try folder.open(Node.self)
        try context.transaction { for number in [-1, 0, 99_999, 100_000] { context.insert(Node(number)) } }
        let numbers = Array(0..<100_000)
        let names = numbers.map(String.init)
        for predicate in [
            #Predicate<Node> { numbers.contains($0.number) }, #Predicate<Node> { names.contains($0.name) },
        ] {
            #expect(try context.fetch(FetchDescriptor(predicate: predicate)).map(\.number) == [0, 99_999])
        }
    }

    @Test(arguments: ["in memory", "in the store", "not at all"])
    func aDeepChainIsSavedFreedAndDeleted(deletion: String) throws {
        do {
            let context = try folder.open(Node.self)
            let root = Node(0)
            var last = root
            for number in 1..<count {
                last.children.append(Node(number))
                last = last.children[0]
            }
            try context.add(root)
            if deletion == "in memory" { try context.transaction { context.delete(root) } }
        }
        let context = try folder.open(Node.self)
        if deletion == "in the store" { try context.delete(model: Node.self, where: #Predicate { $0.number == 0 }) }
        #expect(try context.fetchCount(FetchDescriptor<Node>()) == (deletion == "not at all" ? count : 0))
    }

    @Test func aPredicateMayBeNestedAThousandDeep() throws {
        let context = try folder.open(Node.self)
        try context.transaction { for number in [-1, 489] { context.insert(Node(number)) } }
        // Each step nests two levels.
        func anyNumber(below count: Int) -> FetchDescriptor<Node> {
            FetchDescriptor(
                predicate: (0..<count).reduce(#Predicate<Node> { _ in false }) { earlier, number in
                    #Predicate { earlier.evaluate($0) || $0.number == number }
                })
        }
        #expect(try context.fetch(anyNumber(below: 490)).map(\.number) == [489])
        expectError(.unsupportedPredicate, naming: "1000 levels") { try context.fetch(anyNumber(below: 2_000)) }
    }

    @Test func aHugeAttribute() throws {
        let node = Node(0)
        let data = Data(repeating: 7, count: Soak.count(quick: 10, long: 100) << 20)
        node.payload = data
        node.file = data
        try folder.open(Node.self).add(node)
        let copy = try folder.open(Node.self).only(Node.self)
        #expect(copy.payload == data && copy.file == data)
    }
}
