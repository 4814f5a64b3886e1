import RootstockBuild
import RootstockFoundation

struct RunCommand: Command {
    fileprivate static let watch = Usage.Option(
        name: "watch", help: "Builds again on each save, and reloads the open tabs.")

    var usage: Usage {
        Usage(
            name: "run", operand: "[DIR]", summary: "Builds an app, starts it and prints its address.",
            options: [Self.watch, .appPort] + BuildRequest.options)
    }

    func run(_ arguments: Arguments) throws { try serve(arguments, showsPreviews: false) }
}

struct PreviewCommand: Command {
    var usage: Usage {
        Usage(
            name: "preview", operand: "[DIR]", summary: "Serves every #Preview of an app.",
            options: RunCommand().usage.options)
    }

    func run(_ arguments: Arguments) throws { try serve(arguments, showsPreviews: true) }
}

extension Usage.Option {
    static let appPort = Self(name: "port", value: "N", help: "The port. Default: ROOTSTOCK_PORT, or a free one.")
}

extension Arguments {
    /// 0 stands for a free one.
    func appPort() throws -> UInt16 {
        let written = self[.appPort] ?? ProcessInfo.processInfo.environment["ROOTSTOCK_PORT"] ?? ""
        guard let port = written.isEmpty ? 0 : UInt16(written) else {
            throw CommandError(misuse: "The port is \"\(written)\", but must be a number from 0 to 65535.")
        }
        return port
    }
}

private func serve(_ arguments: Arguments, showsPreviews: Bool) throws {
    let port = try arguments.appPort()
    let isWatched = arguments.has(RunCommand.watch)
    var request = BuildRequest(arguments, linkage: isWatched ? .shared : .whole)
    request.options.showsPreviews = showsPreviews
    let build = try request.plan()
    // Previews must never touch the app's real data, here or in its cloud.
    var environment = build.showsPreviews ? ["ROOTSTOCK_DATA_DIR": build.folder.appending(path: "Data").path] : [:]
    if build.showsPreviews { environment["ROOTSTOCK_CLOUD_URL"] = "" }
    environment["ROOTSTOCK_PORT"] = String(port)
    let program = try isWatched ? nil : build.run()
    environment.merge(try LocalCloud.start(for: build, environment: environment)) { $1 }
    if let program {
        // A local cloud lives in this process, which must then stay.
        if environment["ROOTSTOCK_CLOUD_LOCAL"] != nil {
            exit(try Subprocess(program, [], environment: environment).wait())
        }
        try Subprocess.replaceSelf(with: program, environment: environment)
    }
    var watcher = try Watcher(request: request, first: build, port: port, environment: environment)
    try watcher.run()
}
