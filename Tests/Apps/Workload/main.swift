// What the fault tests run, kill and run again: Workload STORE TASK [WRITER] [COUNT]
import SwiftData

let arguments = CommandLine.arguments
let configuration = ModelConfiguration(url: URL(filePath: arguments[1]))
let writer = arguments.dropFirst(3).first ?? ""
let count = arguments.dropFirst(4).first.flatMap(Int.init) ?? .max

func say(_ line: String) { FileHandle.standardOutput.write(Data("\(line)\n".utf8)) }

func sheets(of writer: String, in context: ModelContext) throws -> [Sheet] {
    try context.fetch(
        FetchDescriptor(predicate: #Predicate<Sheet> { $0.writer == writer }, sortBy: [SortDescriptor(\.number)]))
}

say("starting")
switch arguments[2] {
case "save":
    let container = try ModelContainer(for: Sheet.self, configurations: configuration)
    let context = ModelContext(container)
    for _ in 0..<count {
        let old = try sheets(of: writer, in: context)
        let number = (old.last?.number ?? 0) + 1
        for sheet in old.dropLast() { context.delete(sheet) }
        old.last?.number = -number
        old.last?.image = Sheet.image(-number)
        context.insert(Sheet(number, by: writer))
        try context.save()
        say("saved \(number)")
        if container.syncStatus.state != .off { try await container.syncNow() }
    }
case "show":
    let container = try ModelContainer(for: Sheet.self, configurations: configuration)
    if container.syncStatus.state != .off { try await container.syncNow() }
    let all = try sheets(of: writer, in: ModelContext(container))
    say(all.map { $0.image == Sheet.image($0.number) ? "\($0.number)" : "torn" }.joined(separator: " "))
    if try !container.syncConflicts().isEmpty { say("conflicts") }
case "fill":
    let context = ModelContext(
        try ModelContainer(for: Schema(versionedSchema: Old.self), configurations: configuration))
    for index in 0..<300 {
        let row = Old.Row("old")
        if index < 2 { row.draft = Sheet.image(index) }
        context.insert(row)
    }
    try context.save()
case "migrate":
    let schema = Schema(versionedSchema: New.self)
    let context = ModelContext(try ModelContainer(for: schema, migrationPlan: Plan.self, configurations: configuration))
    let rows = try context.fetch(FetchDescriptor(predicate: #Predicate<New.Row> { $0.text == "old" }))
    say("\(rows.count { $0.migrations == 1 }) rows, \(rows.enumerated().count { $1.image == Sheet.image($0) }) images")
    for _ in 0..<(writer.isEmpty ? 0 : count) { try context.transaction { context.insert(New.Row(writer)) } }
case "build":
    try runBuild(writer, count: count, configuration: configuration)
case "builds":
    try showBuilds(configuration: configuration)
default:
    exit(2)
}
