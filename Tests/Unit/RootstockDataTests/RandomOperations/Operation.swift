import SwiftData

enum Depot {
    struct Detail: Codable { var number: Int }

    @Model final class Item {
        var id: Int
        var value = 0
        var detail: Detail?
        var parent: Item?
        @Relationship(deleteRule: .cascade, inverse: \Item.parent) var children: [Item] = []
        var labels: [Label] = []
        var seeAlso: [Item] = []
        var box: Box

        init(id: Int, box: Box) {
            self.id = id
            self.box = box
        }
    }

    @Model final class Label {
        var id: Int
        @Attribute(.unique) var name: Int
        var items: [Item]?

        init(id: Int, name: Int) {
            self.id = id
            self.name = name
        }
    }

    @Model final class Box {
        var id: Int
        @Relationship(deleteRule: .cascade, inverse: \Item.box) var contents: [Item] = []

        init(id: Int) { self.id = id }
    }
}

/// One change, which can be made both to a context and to a `PlainStore`.
enum Operation {
    case insertBox(Int)
    case insertItem(Int, box: Int)
    case insertLabel(Int, name: Int)
    case set(Int, String, Int?)
    case link(Int, PlainStore.Link, Int)
    case unlink(Int, PlainStore.Link, Int)
    case reverse(Int, PlainStore.Link)
    case delete(Int)

    func apply(to store: inout PlainStore) {
        switch self {
        case .insertBox(let id): store.nodes[id] = .init(kind: .box)
        case .insertLabel(let id, let name): store.nodes[id] = .init(kind: .label, values: ["name": name])
        case .insertItem(let id, let box):
            store.nodes[id] = .init(kind: .item, values: ["value": 0, "detail": nil])
            store.link(id, .box, box)
        case .set(let id, let name, let value): store.nodes[id]?.values[name] = .some(value)
        case .link(let id, let link, let target): store.link(id, link, target)
        case .unlink(let id, let link, let target): store.unlink(id, link, target)
        case .reverse(let id, let link): store.nodes[id]?[link].reverse()
        case .delete(let id): store.delete(id)
        }
    }

    func apply(to context: ModelContext) throws {
        switch self {
        case .insertBox(let id): context.insert(Depot.Box(id: id))
        case .insertLabel(let id, let name): context.insert(Depot.Label(id: id, name: name))
        case .insertItem(let id, let box): _ = try context.box(box).map { Depot.Item(id: id, box: $0) }
        case .set(let id, "value", let value): try context.item(id)?.value = value ?? 0
        case .set(let id, _, let value): try context.item(id)?.detail = value.map(Depot.Detail.init)
        case .link(let id, .parent, let target): try context.item(id)?.parent = context.item(target)
        case .unlink(let id, .parent, _): try context.item(id)?.parent = nil
        case .link(let id, .box, let target): if let box = try context.box(target) { try context.item(id)?.box = box }
        case .link(let id, let link, let target):
            let (item, label) = try (context.item(target), context.label(target))
            try context.edit(
                link, of: id, items: { if let item, !$0.contains(item) { $0.append(item) } },
                labels: { if let label, !$0.contains(label) { $0.append(label) } })
        case .unlink(let id, let link, let target):
            try context.edit(
                link, of: id, items: { $0.removeAll { $0.id == target } }, labels: { $0.removeAll { $0.id == target } })
        case .reverse(let id, let link):
            try context.edit(link, of: id, items: { $0.reverse() }, labels: { $0.reverse() })
        case .delete(let id):
            try context.item(id).map(context.delete)
            try context.label(id).map(context.delete)
            try context.box(id).map(context.delete)
        }
    }
}

extension ModelContext {
    fileprivate func item(_ id: Int) throws -> Depot.Item? {
        try fetch(FetchDescriptor(predicate: #Predicate<Depot.Item> { $0.id == id })).first
    }
    fileprivate func label(_ id: Int) throws -> Depot.Label? {
        try fetch(FetchDescriptor(predicate: #Predicate<Depot.Label> { $0.id == id })).first
    }
    fileprivate func box(_ id: Int) throws -> Depot.Box? {
        try fetch(FetchDescriptor(predicate: #Predicate<Depot.Box> { $0.id == id })).first
    }

    fileprivate func edit(
        _ link: PlainStore.Link, of id: Int, items: (inout [Depot.Item]) -> Void, labels: (inout [Depot.Label]) -> Void
    ) throws {
        if let item = try item(id) {
            if link == .children { items(&item.children) }
            if link == .seeAlso { items(&item.seeAlso) }
            if link == .labels { labels(&item.labels) }
        } else if let label = try label(id), var members = label.items {
            items(&members)
            label.items = members
        } else if let box = try box(id) {
            items(&box.contents)
        }
    }

    /// What the context shows, without the models that are marked as deleted.
    func plainStore() throws -> PlainStore {
        func ids<Model: PersistentModel & Identifiable<Int>>(_ models: [Model?]?) -> [Int] {
            (models ?? []).compactMap { $0 }.filter { !$0.isDeleted }.map(\.id)
        }
        var store = PlainStore()
        for item in try all(Depot.Item.self) {
            var node = PlainStore.Node(kind: .item, values: ["value": item.value, "detail": item.detail?.number])
            (node[.parent], node[.children], node[.labels]) = (ids([item.parent]), ids(item.children), ids(item.labels))
            (node[.seeAlso], node[.box]) = (ids(item.seeAlso), ids([item.box]))
            store.nodes[item.id] = node
        }
        for label in try all(Depot.Label.self) {
            store.nodes[label.id] = .init(kind: .label, values: ["name": label.name])
            store.nodes[label.id]?[.items] = ids(label.items)
        }
        for box in try all(Depot.Box.self) {
            store.nodes[box.id] = .init(kind: .box)
            store.nodes[box.id]?[.contents] = ids(box.contents)
        }
        return store
    }
}
