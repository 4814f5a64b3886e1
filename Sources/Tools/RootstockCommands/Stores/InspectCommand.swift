import RootstockBuild
import RootstockFoundation
import RootstockInspector

struct InspectCommand: Command {
    var usage: Usage {
        Usage(
            name: "inspect", operand: "STORE", summary: "Shows a store in the browser, without changing it.",
            options: [.appPort, .json])
    }

    func run(_ arguments: Arguments) throws {
        let path = try arguments.storePath()
        var environment = ProcessInfo.processInfo.environment
        environment["ROOTSTOCK_PORT"] = String(try arguments.appPort())
        let address = try DispatchQueue.main.sync { try serveInspector(forStoreAt: path, environment: environment) }
        try arguments.report(
            ["url": address.url, "tokenForOthers": address.tokenForOthers].compactMapValues(\.self),
            "The inspector\(address.noteForOthers) is at \(address.url)")
        DispatchSemaphore(value: 0).wait()
    }
}
