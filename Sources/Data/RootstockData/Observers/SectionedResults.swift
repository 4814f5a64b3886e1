/// Results grouped by a title, with the sections in the order of their first elements.
public struct SectionedResults<Element: PersistentModel, SectionTitle: Hashable>: RandomAccessCollection, Equatable {
    private var sections: [ResultsSection<Element, SectionTitle>] = []
    private var positions: [SectionTitle: Int] = [:]

    package init(_ elements: [Element], title: (Element) -> SectionTitle) {
        for element in elements {
            let title = title(element)
            if positions[title] == nil {
                positions[title] = sections.count
                sections.append(ResultsSection(title: title))
            }
            positions[title].map { sections[$0].elements.append(element) }
        }
    }

    var groups: [[Element]] { sections.map(\.elements) }

    /// Always 0.
    public var startIndex: Int { 0 }
    /// The number of sections.
    public var endIndex: Int { sections.count }
    /// The titles, in order.
    public var sectionTitles: [SectionTitle] { sections.map(\.title) }

    /// The section at a position.
    public subscript(position: Int) -> ResultsSection<Element, SectionTitle> { sections[position] }
    /// The section with a title.
    public subscript(sectionTitle title: SectionTitle) -> ResultsSection<Element, SectionTitle>? {
        positions[title].map { sections[$0] }
    }

    /// Whether a section has this title.
    public func contains(sectionTitle: SectionTitle) -> Bool { positions[sectionTitle] != nil }
    /// The position of the section with a title.
    public func index(ofSectionTitled title: SectionTitle) -> Int? { positions[title] }
}

/// The results that share a title.
public struct ResultsSection<Element: PersistentModel, SectionTitle: Hashable>: RandomAccessCollection, Identifiable,
    Equatable
{
    /// The value that the elements share.
    public let title: SectionTitle
    fileprivate var elements: [Element] = []

    /// The title.
    public var id: SectionTitle { title }
    /// Always 0.
    public var startIndex: Int { 0 }
    /// The number of elements.
    public var endIndex: Int { elements.count }

    /// The element at a position.
    public subscript(position: Int) -> Element { elements[position] }
}
