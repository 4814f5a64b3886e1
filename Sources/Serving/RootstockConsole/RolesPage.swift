import RootstockServer
import RootstockUI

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
