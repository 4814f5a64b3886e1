import RootstockServer
import RootstockUI

struct ConsolePages: View {
    private enum Page: String, CaseIterable {
        case records = "Records"
        case zones = "Zones"
        case types = "Record Types"
        case roles = "Roles"
        case deployment = "Deployment"
        case users = "Users"
        case tokens = "Tokens and Keys"

        var symbol: String {
            switch self {
            case .records: "tray.full"
            case .zones: "folder"
            case .types: "list.bullet"
            case .roles: "shield"
            case .deployment: "arrow.up.circle"
            case .users: "person.2"
            case .tokens: "key"
            }
        }
    }

    @Environment(Console.self) private var console
    @State private var page: Page?

    var body: some View {
        @Bindable var console = console
        let containers = console.read { try $0.containers } ?? []
        NavigationSplitView {
            List(selection: $page) {
                Section {
                    Picker("Container", selection: $console.container) { ForEach(containers, id: \.self) { Text($0) } }
                    Picker("Environment", selection: $console.environment) {
                        ForEach(CloudEnvironment.allCases, id: \.self) { Text($0.rawValue.capitalized) }
                    }
                    NameButton("New Container", prompt: "iCloud.com.example.App") { name in
                        if console.perform({ try $0.createContainer(name) }) { console.container = name }
                    }
                }
                if !containers.isEmpty {
                    ForEach(Page.allCases, id: \.self) { Label($0.rawValue, systemImage: $0.symbol) }
                }
            }
            .navigationTitle("Console")
            .navigationSplitViewColumnWidth(400)
            .toolbar { Button("Sign Out", action: console.signOut) }
        } detail: {
            NavigationStack {
                detail.navigationTitle(page?.rawValue ?? "")
                    .navigationSubtitle(page == nil ? "" : "\(console.container) · \(console.environment.rawValue)")
                    .toolbar {
                        if page != nil { Button("Reload", systemImage: "arrow.clockwise", action: console.reload) }
                    }
            }
            .id([console.container, console.environment.rawValue, page?.rawValue])
        }
        .alert(
            "That did not work", isPresented: Binding(isSet: $console.problem), actions: {},
            message: { Text(console.problem ?? "") }
        )
        .sheet(isPresented: Binding(isSet: $console.secret)) { SecretSheet(secret: console.secret ?? "") }
    }

    @ViewBuilder private var detail: some View {
        switch page {
        case .records: RecordsPage()
        case .zones: ZonesPage()
        case .types: TypesPage()
        case .roles: RolesPage()
        case .deployment: DeploymentPage()
        case .users: UsersPage()
        case .tokens: TokensPage()
        case nil:
            ContentUnavailableView(
                "Rootstock Console", systemImage: "cloud", description: Text("Choose a container and a page."))
        }
    }
}

private struct SecretSheet: View {
    @Environment(\.dismiss) private var dismiss
    let secret: String

    var body: some View {
        NavigationStack {
            Form {
                Section {
                    Text(secret).monospaced().textSelection(.enabled)
                } footer: {
                    Text("The server keeps only its hash, so this is the one time that it is shown.")
                }
            }
            .navigationTitle("New Token")
            .toolbar { Button("Done") { dismiss() } }
        }
    }
}
