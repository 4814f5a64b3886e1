import RootstockData
import RootstockUI
import RootstockWeb

/// Starts to serve the pages that browse a store, and returns their address.
/// - Parameter environment: The variables that say where an app listens, and whom it lets in.
@MainActor
package func serveInspector(forStoreAt path: String, environment: [String: String]) throws -> AppAddress {
    let inspection = try Inspection(path: path)
    return try serve(InspectorApp(inspection: inspection), named: inspection.name, environment: environment)
}

private struct InspectorApp: App {
    var inspection: Inspection?

    var body: some Scene { WindowGroup { if let inspection { InspectorWindow().environment(inspection) } } }
}
