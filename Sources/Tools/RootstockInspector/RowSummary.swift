import RootstockData
import RootstockStoreTools
import RootstockUI

struct RowAddress: Hashable {
    let table: String
    let key: Int64
}

/// A row in a list: the text that best names it, then a few of its other values.
struct RowSummary: Identifiable {
    let id: RowAddress
    let title: String
    let details: String

    init(_ address: RowAddress, in store: BareStore) throws {
        let model = try store.model(at: address)
        let short = store.schema.attributes(of: model).filter {
            !$0.isExternal && ![.data, .transformed, .uuid].contains($0.encoding)
        }
        let texts = short.filter { $0.encoding == .text }
        let heading = texts.first { $0.name.lowercased().contains(/name|title/) } ?? texts.first
        func line(_ attribute: StoredAttribute) throws -> String {
            let value = try store.value(of: attribute, at: address.key, in: address.table)
            return value == .null ? "" : ShownValue.line(value, as: attribute.encoding)
        }
        let name = try heading.map(line) ?? ""
        let others = try short.filter { $0 != heading }.prefix(6).map { ($0.name, try line($0)) }
        let number = "\(model.name) \(address.key)"
        id = address
        title = name.isEmpty ? number : name
        details = ((name.isEmpty ? [] : [number]) + others.filter { !$1.isEmpty }.map { "\($0): \($1)" })
            .joined(separator: " · ")
    }
}

struct RowLink: View {
    let row: RowSummary

    var body: some View {
        NavigationLink(value: Route.row(row.id)) {
            VStack(alignment: .leading, spacing: 2) {
                Text(row.title).lineLimit(1)
                if !row.details.isEmpty {
                    Text(row.details).font(.subheadline).foregroundStyle(.secondary).lineLimit(2)
                }
            }
        }
    }
}

extension BareStore {
    func model(at address: RowAddress) throws -> StoredModel {
        guard let model = try model(of: address.key, in: address.table) else {
            throw Missing(subject: "Row \(address.key) of \(address.table)")
        }
        return model
    }

    func targets(of relationship: StoredRelationship, from owner: RowAddress) throws -> [RowAddress] {
        let table = try existingModel(named: relationship.destination).table
        return try targets(of: relationship, from: owner.key).map { RowAddress(table: table, key: $0) }
    }
}
