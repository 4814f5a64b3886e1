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

private struct WantedIndexes: View {
    @Environment(Console.self) private var console

    var body: some View {
        let wanted = console.read { try $0.wantedIndexes(of: console.container) } ?? []
        if !wanted.isEmpty {
            Section {
                ForEach(wanted, id: \.self) { index in
                    Button("Mark \(index.type).\(title(ofField: index.field)) \(index.kind.rawValue)") {
                        console.changeSchema { $0.types[index.type]?[field: index.field]?.indexes.insert(index.kind) }
                    }
                }
            } header: {
                Text("Indexes that production will need")
            } footer: {
                Text("Queries have done without these. Production refuses such queries.")
            }
        }
    }
}

struct RolesPage: View {
    @Environment(Console.self) private var console

    var body: some View {
        let roles = console.schema?.roles.sorted() ?? []
        Form {
            Section("Standard") {
                ForEach(Array(zip(Schema.standardRoles, ["Anyone", "Signed in", "Made the record"])), id: \.0) {
                    LabeledContent($0, value: $1)
                }
            }
            Section {
                ForEach(roles, id: \.self) { role in
                    LabeledContent(role) {
                        ConfirmedButton("Delete", consequence: "\(role) will lose all its permissions.") {
                            console.changeSchema { schema in
                                schema.roles.remove(role)
                                for name in schema.types.keys { schema.types[name]?.grants[role] = nil }
                            }
                        }
                    }
                }
                NameButton("New Role") { name in console.changeSchema { $0.roles.insert(name) } }
            } footer: {
                Text("Give a role its permissions under Record Types, and its members under Users.")
            }
        }
        .disabled(console.environment == .production)
    }
}

struct DeploymentPage: View {
    @Environment(Console.self) private var console
    @State private var isImporting = false

    var body: some View {
        let schemas =
            console.read { cloud in
                try CloudEnvironment.allCases.map { try cloud.schema(of: console.container, in: $0) }
            } ?? []
        Form {
            if let development = schemas.first, let production = schemas.last {
                Section("Not yet in production") {
                    let changed = development.types.filter { production.types[$0] != $1 }.keys.sorted()
                    ForEach(changed, id: \.self) {
                        LabeledContent($0, value: production.types[$0] == nil ? "New" : "Changed")
                    }
                    if development.roles != production.roles { LabeledContent("Roles", value: "Changed") }
                    if development == production {
                        Text("Production is up to date.").foregroundStyle(.secondary)
                    } else {
                        ConfirmedButton(
                            "Deploy to Production",
                            consequence: "Deployed types and fields can never be removed or retyped."
                        ) {
                            console.perform { try $0.deploySchema(of: console.container) }
                        }
                    }
                }
            }
            WantedIndexes()
            Section {
                Button("Import a Schema into Development") { isImporting = true }
                ConfirmedButton(
                    "Reset Development",
                    consequence: "All development records will be deleted, and the schema will be production's."
                ) {
                    console.perform { try $0.resetDevelopment(of: console.container) }
                }
            }
            Section("The \(console.environment.rawValue) schema") {
                Text(console.schema?.ckdb ?? "").font(.caption).monospaced().textSelection(.enabled)
            }
        }
        .fileImporter(isPresented: $isImporting, allowedContentTypes: [.item]) { file in
            console.changeSchema {
                $0 = try Schema(ckdb: String(decoding: Data(contentsOf: file.get()), as: UTF8.self))
            }
        }
    }
}
