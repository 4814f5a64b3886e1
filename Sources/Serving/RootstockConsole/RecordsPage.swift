import RootstockServer
import RootstockUI

struct RecordsPage: View {
    @Environment(Console.self) private var console
    @State private var owner: String?
    @State private var zone = ZoneID.defaultName
    @State private var chosenType: String?
    @State private var field: String?
    @State private var comparator = Query.Comparator.equals
    @State private var operand = ""
    @State private var sortField: String?
    @State private var isDescending = false
    /// The marker of each page so far.
    @State private var markers: [String] = []
    @State private var edited: RecordDraft?

    var body: some View {
        let types = console.schema?.types ?? [:]
        let typeName = chosenType ?? types.keys.sorted().first { $0 != Schema.userType } ?? Schema.userType
        let type = types[typeName] ?? RecordType()
        let place = Place(in: console, owner: owner, zone: zone)
        Form {
            Section {
                DatabasePicker(owner: $owner)
                if owner != nil {
                    Picker("Zone", selection: $zone) {
                        ForEach(console.read(place.zoneNames) ?? [], id: \.self) { Text($0) }
                    }
                }
                Picker("Record type", selection: Binding(get: { typeName }, set: { chosenType = $0 })) {
                    ForEach(types.keys.sorted(), id: \.self) { Text($0) }
                }
                fieldPicker("Filter by", selection: $field, of: type)
                if field != nil {
                    Picker("Comparator", selection: $comparator) {
                        ForEach(Query.Comparator.allCases.filter { $0 != .near }, id: \.self) { Text($0.title) }
                    }
                    TextField("Value", text: $operand, axis: .vertical)
                }
                fieldPicker("Sort by", selection: $sortField, of: type)
                if sortField != nil { Toggle("Descending", isOn: $isDescending) }
            }
            Section {
                switch console.read({ cloud in Result { try query(typeName, type, at: place, in: cloud) } }) {
                case .success(let page): rows(of: page)
                case .failure(let error): Text(verbatim: "\(error)").foregroundStyle(.red)
                case nil: EmptyView()
                }
            }
        }
        .toolbar {
            if typeName != Schema.userType {
                Button("New Record", systemImage: "plus") { edited = RecordDraft(Record(recordType: typeName)) }
            }
        }
        .onChange(of: owner) { zone = ZoneID.defaultName }
        .onChange(of: typeName) { (field, sortField) = (nil, nil) }
        .onChange(of: [owner, zone, typeName, field, comparator.rawValue, operand, sortField, "\(isDescending)"]) {
            markers = []
        }
        .sheet(item: $edited) { RecordEditor(draft: $0, type: type, place: place) }
    }

    private func fieldPicker(_ label: String, selection: Binding<String?>, of type: RecordType) -> some View {
        Picker(label, selection: selection) {
            Text("Nothing").tag(String?.none)
            ForEach(type.allFieldNames, id: \.self) { Text(title(ofField: $0)).tag(Optional($0)) }
        }
    }

    @ViewBuilder
    private func rows(of page: RecordList) -> some View {
        if page.records.isEmpty {
            let elsewhere = owner == nil ? "Each user also has a private database." : "Other zones may have some."
            Text(field == nil ? "No records here. \(elsewhere)" : "No records match.").foregroundStyle(.secondary)
        }
        ForEach(page.records.compactMap { try? $0.get() }, id: \.recordName) { record in
            Button {
                edited = RecordDraft(record)
            } label: {
                RecordSummary(record: record)
            }
        }
        if !markers.isEmpty { Button("Previous Page") { markers.removeLast() } }
        if let marker = page.continuationMarker { Button("Next Page") { markers.append(marker) } }
    }

    private func query(_ name: String, _ type: RecordType, at place: Place, in cloud: Cloud) throws -> RecordList {
        var query = Query(recordType: name, sortBy: sortField.map { [Query.Sort($0, ascending: !isDescending)] })
        if let field, var wanted = type[field: field]?.type, !operand.isEmpty {
            wanted.isList = ["IN", "ANY", "ALL"].contains(where: comparator.rawValue.hasSuffix)
            query.filterBy = [
                Query.Filter(field, comparator, try FieldValue(text: operand, as: wanted, named: title(ofField: field)))
            ]
        }
        return try cloud.query(
            QueryRecords(query, zoneID: place.zone, resultsLimit: 50, continuationMarker: markers.last),
            in: place.address, as: place.caller)
    }
}

/// A record in a list: the field that best names it, then the others.
private struct RecordSummary: View {
    let record: Record

    var body: some View {
        let fields = (record.fields ?? [:]).compactMapValues(\.value)
        let texts = fields.filter { $1.kind == .string && !$1.isList }.keys.sorted()
        let heading = texts.first { $0.lowercased().contains(/name|title/) } ?? texts.first
        let others = fields.keys.filter { $0 != heading }.sorted()
        VStack(alignment: .leading, spacing: 2) {
            if let heading { Text(line(for: heading)).lineLimit(1).foregroundStyle(.primary) }
            if !others.isEmpty {
                Text(others.map(line).joined(separator: " · ")).font(.subheadline).lineLimit(2)
                    .foregroundStyle(heading == nil ? .primary : .secondary)
            }
            Text(record.recordName ?? "").font(.caption).foregroundStyle(.secondary)
        }
    }

    private func line(for name: String) -> String {
        let text = record.fields?[name]?.value?.text.prefix(80) ?? ""
        return "\(name): \(text.split(whereSeparator: \.isNewline).joined(separator: ", "))"
    }
}

extension Query.Comparator {
    fileprivate var title: String { rawValue.lowercased().replacing("_", with: " ") }
}

struct ZonesPage: View {
    @Environment(Console.self) private var console
    @State private var owner: String?

    var body: some View {
        Form {
            DatabasePicker(owner: $owner)
            Section {
                ForEach(console.read(Place(in: console, owner: owner).zoneNames) ?? [], id: \.self) { name in
                    LabeledContent(name) {
                        if name != ZoneID.defaultName {
                            ConfirmedButton("Delete", consequence: "\(name) and all its records will be deleted.") {
                                modify(.delete, name)
                            }
                        }
                    }
                }
                if owner != nil { NameButton("New Zone") { modify(.create, $0) } }
            } footer: {
                if owner == nil { Text("The public database has only its default zone.") }
            }
        }
    }

    private func modify(_ type: ModifyZones.OperationType, _ name: String) {
        console.perform { try Place(in: console, owner: owner, zone: name).modify(type, in: $0) }
    }
}
