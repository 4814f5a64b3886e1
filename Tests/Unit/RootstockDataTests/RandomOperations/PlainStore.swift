/// What the models should be, as plain values with the rules written out.
struct PlainStore: Equatable {
    enum Kind: CaseIterable { case item, label, box }

    enum Link: CaseIterable {
        case parent, children, labels, items, seeAlso, box, contents

        var ends: (owner: Kind, target: Kind) {
            switch self {
            case .parent, .children, .seeAlso: (.item, .item)
            case .labels: (.item, .label)
            case .items: (.label, .item)
            case .box: (.item, .box)
            case .contents: (.box, .item)
            }
        }

        var inverse: Link? {
            [
                .parent: .children, .children: .parent, .labels: .items, .items: .labels, .box: .contents,
                .contents: .box,
            ][self]
        }
        var isToOne: Bool { self == .parent || self == .box }
    }

    struct Node: Equatable {
        let kind: Kind
        var values: [String: Int?] = [:]
        var links: [Link: [Int]] = [:]

        subscript(link: Link) -> [Int] {
            get { links[link] ?? [] }
            set { links[link] = newValue.isEmpty ? nil : newValue }
        }
    }

    var nodes: [Int: Node] = [:]

    func ids(of kind: Kind) -> [Int] { nodes.filter { $1.kind == kind }.keys.sorted() }

    mutating func link(_ owner: Int, _ link: Link, _ target: Int) {
        guard nodes[owner]?[link].contains(target) == false else { return }
        if link.isToOne, let old = nodes[owner]?[link].first { unlink(owner, link, old) }
        if let inverse = link.inverse, inverse.isToOne, let old = nodes[target]?[inverse].first {
            unlink(target, inverse, old)
        }
        nodes[owner]?[link].append(target)
        if let inverse = link.inverse { nodes[target]?[inverse].append(owner) }
    }

    mutating func unlink(_ owner: Int, _ link: Link, _ target: Int) {
        nodes[owner]?[link].removeAll { $0 == target }
        if let inverse = link.inverse { nodes[target]?[inverse].removeAll { $0 == owner } }
    }

    mutating func delete(_ id: Int) {
        guard let node = nodes.removeValue(forKey: id) else { return }
        for doomed in node[.children] + node[.contents] { delete(doomed) }
        for other in nodes.keys {
            for link in Link.allCases { nodes[other]?[link].removeAll { $0 == id } }
        }
    }

    /// Folds labels of one name into one, which has the later values and all the links. Returns whether any were.
    mutating func mergeLabels() -> Bool {
        var holders: [Int??: Int] = [:]
        let count = nodes.count
        for id in ids(of: .label) {
            guard let first = holders.updateValue(id, forKey: nodes[id]?.values["name"]),
                let earlier = nodes.removeValue(forKey: first)?[.items], let later = nodes[id]?[.items]
            else { continue }
            nodes[id]?[.items] = earlier + later.filter { !earlier.contains($0) }
            for item in earlier {
                var seen: Set<Int> = []
                let labels = nodes[item]?[.labels].map { $0 == first ? id : $0 } ?? []
                nodes[item]?[.labels] = labels.filter { seen.insert($0).inserted }
            }
        }
        return nodes.count < count
    }

    /// Whether each link has its inverse.
    var isSymmetric: Bool {
        nodes.allSatisfy { id, node in
            node.links.allSatisfy { link, targets in
                targets.allSatisfy { target in link.inverse.map { nodes[target]?[$0].contains(id) == true } ?? true }
            }
        }
    }

    func difference(from other: PlainStore) -> String? {
        Set(nodes.keys).union(other.nodes.keys).sorted().first { nodes[$0] != other.nodes[$0] }
            .map { "model \($0) is \(nodes[$0] as Any) instead of \(other.nodes[$0] as Any)" }
    }
}
