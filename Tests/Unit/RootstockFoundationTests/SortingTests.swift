import RootstockFoundation
import RootstockRuntime
import Testing

private final class File {
    let name: String
    let isHidden: Bool?
    var parent: File? { nil }
    var isShort: Bool { name.count < 3 }

    init(_ name: String, isHidden: Bool? = nil) {
        self.name = name
        self.isHidden = isHidden
    }
}

@Suite struct SortingTests {
    private let files = [File("b", isHidden: true), File("a10", isHidden: false), File("É"), File("a2"), File("F")]

    private func names(by descriptors: SortDescriptor<File>...) -> [String] {
        files.sorted(using: descriptors).map(\.name)
    }

    @Test func stringsSortInFinderOrderByDefault() {
        #expect(names(by: SortDescriptor(\.name)) == ["a2", "a10", "b", "É", "F"])
        #expect(names(by: SortDescriptor(\.name, order: .reverse)) == ["F", "É", "b", "a10", "a2"])
        #expect(names(by: SortDescriptor(\.name, comparator: .localized)) == ["a10", "a2", "b", "É", "F"])
        #expect(names(by: SortDescriptor(\.name, comparator: .lexical)) == ["F", "a10", "a2", "b", "É"])
    }

    @Test func comparatorsAreDistinctValuesThatFoundationAccepts() {
        #expect(Set<String.StandardComparator>([.localizedStandard, .localized, .lexical]).count == 3)
        #expect(SortDescriptor(\File.name).stringComparator == .localizedStandard)
        #expect(SortDescriptor(\File.name).compare(File("a2"), File("A10")) == .orderedAscending)
    }

    @Test func booleansSortNilThenFalseThenTrue() {
        #expect(names(by: SortDescriptor(\.isHidden)) == ["É", "a2", "F", "a10", "b"])
        #expect(names(by: SortDescriptor(\.isShort), SortDescriptor(\.name)) == ["a10", "a2", "b", "É", "F"])
        #expect(SortDescriptor(\File.isShort) == SortDescriptor(\File.isShort))
    }

    @Test func keyPathsComeApart() throws {
        let (parent, name) = (try #require((\File.parent).steps), try #require((\File.name).steps))
        #expect(parent.count == 1 && parent != (\File.isShort).steps)
        #expect((\File.parent?.name).steps == parent + [.optional] + name + [.optional])
        #expect((\File.parent!.name).steps == nil)
        #expect(SortDescriptor(\File.isHidden).keyPath?.steps?.last?.isBooleanRank == true)
    }
}
