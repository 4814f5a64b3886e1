import RootstockServer
import RootstockUI

struct WantedIndexes: View {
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
