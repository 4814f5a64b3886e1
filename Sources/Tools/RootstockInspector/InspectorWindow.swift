import RootstockData
import RootstockStoreTools
import RootstockUI

/// What the sidebar chooses.
enum Topic: Hashable {
    case schema
    case model(String)
}

/// Where following links leads.
enum Route: Hashable {
    case row(RowAddress)
    case links(RowAddress, relationship: String)
}

struct InspectorWindow: View {
    @Environment(Inspection.self) private var inspection
    @State private var topic: Topic? = .schema
    @State private var routes: [Route] = []

    var body: some View {
        NavigationSplitView {
            List(selection: $topic) {
                Label("Schema", systemImage: "square.grid.2x2").tag(Topic.schema)
                Section("Models") {
                    Reading { store in
                        try store.schema.models.map {
                            (name: $0.name, count: try store.count(of: $0, includesSubclasses: true))
                        }
                    } content: { models in
                        ForEach(models, id: \.name) { model in
                            LabeledContent(model.name, value: model.count.formatted()).tag(Topic.model(model.name))
                        }
                    }
                }
            }
            .navigationTitle(inspection.name)
            .toolbar { Button("Reload", systemImage: "arrow.clockwise") { inspection.reload() } }
        } detail: {
            NavigationStack(path: $routes) { page.navigationDestination(for: Route.self, destination: page) }
        }
        .onChange(of: topic) { routes = [] }
    }

    @ViewBuilder private var page: some View {
        if case .model(let name) = topic {
            ModelPage(name: name).id(name)
        } else {
            Reading(\.schema) { SchemaDiagram(schema: $0) { topic = .model($0) } }.navigationTitle("Schema")
        }
    }

    @ViewBuilder private func page(for route: Route) -> some View {
        switch route {
        case .row(let address): RowPage(address: address)
        case .links(let address, let relationship): LinksPage(owner: address, name: relationship)
        }
    }
}
