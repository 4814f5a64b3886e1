import RootstockData
import RootstockSQLite
import RootstockStoreTools
import RootstockUI

/// Every attribute and relationship of one row.
struct RowPage: View {
    let address: RowAddress

    var body: some View {
        Reading { store in
            let model = try store.model(at: address)
            return (model.name, store.schema.attributes(of: model), store.schema.relationships(of: model))
        } content: { name, attributes, relationships in
            Form {
                Section("Attributes") {
                    ForEach(attributes, id: \.name) { attribute in
                        LabeledContent(attribute.name) {
                            Reading { store in
                                try store.value(of: attribute, at: address.key, in: address.table)
                            } content: { value in
                                ValueView(value: value, attribute: attribute)
                            }
                        }
                    }
                }
                ForEach(relationships, id: \.name) { LinksSection(owner: address, relationship: $0) }
            }
            .navigationTitle(Text(verbatim: "\(name) \(address.key)"))
        }
    }
}

private struct ValueView: View {
    let value: SQLValue
    let attribute: StoredAttribute

    var body: some View {
        VStack(alignment: .trailing) {
            if attribute.encoding == .data, let bytes = value.bytes, let image = UIImage(data: Data(bytes)) {
                Image(uiImage: image).resizable().scaledToFit().frame(maxWidth: 240, maxHeight: 160)
                    .accessibilityLabel(attribute.name)
            }
            Text(ShownValue.text(value, as: attribute.encoding, limit: 20_000)).italic(value == .null)
                .textSelection(.enabled)
        }
    }
}

private struct LinksSection: View {
    private static let shown = 5
    let owner: RowAddress
    let relationship: StoredRelationship

    var body: some View {
        Section(relationship.name) {
            Reading { store in
                let targets = try store.targets(of: relationship, from: owner)
                return (targets.count, try targets.prefix(Self.shown).map { try RowSummary($0, in: store) })
            } content: { count, rows in
                if rows.isEmpty { Text("None").foregroundStyle(.secondary) }
                ForEach(rows, content: RowLink.init)
                if count > rows.count {
                    NavigationLink(
                        "Show All \(count.formatted())", value: Route.links(owner, relationship: relationship.name))
                }
            }
        }
    }
}
