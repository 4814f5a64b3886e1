import RootstockBuild

struct VersionCommand: Command {
    /// The release that this source will be, or is. The packages take their names from it.
    static let number = "0.1.0"

    var usage: Usage {
        Usage(name: "version", operand: "", summary: "Prints the version, as --version does.", options: [.json])
    }

    func run(_ arguments: Arguments) throws {
        try arguments.refuseOperand(of: usage)
        let compiler = Installation.current?.compilerVersion
        let text = "rootstock \(Self.number)" + (compiler.map { "\nIts frameworks are for \($0)." } ?? "")
        try arguments.report(["version": Self.number, "swift": compiler], text)
    }
}
