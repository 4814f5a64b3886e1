import RootstockServer
import RootstockUI

struct TypesPage: View {
    @Environment(Console.self) private var console

    var body: some View {
        Form {
            ForEach(console.schema?.types.keys.sorted() ?? [], id: \.self) { name in
                NavigationLink(name) { TypePage(name: name) }
            }
            if console.environment == .development {
                NameButton("New Record Type") { name in
                    console.changeSchema { $0.types[name] = $0.types[name] ?? RecordType() }
                }
                WantedIndexes()
            }
        }
    }
}

private struct TypePage: View {
    @Environment(Console.self) private var console
    @Environment(\.dismiss) private var dismiss
    @State private var newName = ""
    @State private var newType = FieldType(kind: .string)
    let name: String

    var body: some View {
        let schema = console.schema
        let type = schema?.types[name] ?? RecordType()
        Form {
            Section("Fields and indexes") {
                ForEach(type.allFieldNames, id: \.self) { field in
                    if let definition = type[field: field] { row(field, definition) }
                }
            }
            Section("New field") {
                TextField("Field name", text: $newName)
                Picker("Type", selection: $newType.kind) {
                    ForEach(ValueKind.allCases, id: \.self) { Text(FieldType(kind: $0).description) }
                }
                Toggle("List", isOn: $newType.isList)
                Toggle("Encrypted", isOn: $newType.isEncrypted)
                Button("Add Field") {
                    console.changeSchema { $0.types[name]?.fields[newName] = FieldDefinition(type: newType) }
                    newName = ""
                }
                .disabled(newName.isEmpty || type[field: newName] != nil)
            }
            Section("Permissions in the public database") {
                ForEach(Schema.standardRoles + (schema?.roles.sorted() ?? []), id: \.self) { role in
                    Choices(title: role, all: Permission.allCases, chosen: type.grants[role] ?? []) {
                        permission, isOn in
                        console.changeSchema {
                            $0.types[name]?.grants[role, default: []].set(permission, isIncluded: isOn)
                        }
                    }
                }
            }
            if name != Schema.userType {
                ConfirmedButton(
                    "Delete Record Type",
                    consequence: "This works only while it has no records and is not in production."
                ) {
                    if console.perform({ try $0.changeSchema(of: console.container) { $0.types[name] = nil } }) {
                        dismiss()
                    }
                }
            }
        }
        .disabled(console.environment == .production)
        .navigationTitle(name)
    }

    private func row(_ field: String, _ definition: FieldDefinition) -> some View {
        Choices(
            title: title(ofField: field), note: definition.type.description,
            all: IndexKind.allCases.filter(definition.type.allows), chosen: definition.indexes
        ) { kind, isOn in
            console.changeSchema { $0.types[name]?[field: field]?.indexes.set(kind, isIncluded: isOn) }
        }
        .swipeActions {
            if SystemField(rawValue: field) == nil {
                Button("Delete", role: .destructive) { console.changeSchema { $0.types[name]?.fields[field] = nil } }
            }
        }
    }
}

/// A name with a row of options to tick.
private struct Choices<Option: Hashable & RawRepresentable<String>>: View {
    let title: String
    var note = ""
    let all: [Option]
    let chosen: Set<Option>
    let change: (Option, Bool) -> Void

    var body: some View {
        VStack(alignment: .leading) {
            HStack {
                Text(title)
                Text(note).font(.caption).foregroundStyle(.secondary)
            }
            HStack {
                ForEach(all, id: \.self) { option in
                    Toggle(
                        option.rawValue.capitalized,
                        isOn: Binding(get: { chosen.contains(option) }, set: { change(option, $0) })
                    )
                    .tint(chosen.contains(option) ? Color.accentColor : Color.secondary)
                    .accessibilityLabel("\(title) \(option.rawValue)")
                }
            }
            .toggleStyle(.button).font(.footnote)
        }
    }
}
