// A tool that imports only SwiftData. The tests build it in a package of its own and run it as several processes.
import SwiftData

@Model
final class Account {
    var name: String
    var entries = [Entry]()

    init(name: String) { self.name = name }
}

@Model
final class Entry {
    var amount: Int
    var account: Account?

    init(amount: Int) { self.amount = amount }
}

func say(_ line: String) { FileHandle.standardOutput.write(Data("\(line)\n".utf8)) }

func describe(_ accounts: some Sequence<Account>) -> String {
    accounts.map { "\($0.name)\($0.entries.map(\.amount))" }.joined(separator: " ")
}

let container: ModelContainer
do {
    let path = ProcessInfo.processInfo.environment["LEDGER"]
    let configuration = path.map { ModelConfiguration(url: URL(filePath: $0)) } ?? ModelConfiguration()
    container = try ModelContainer(for: Account.self, configurations: configuration)
} catch {
    say("\(error)")
    exit(1)
}
let context = container.mainContext

// Each argument is a step.
for step in CommandLine.arguments.dropFirst() {
    switch step {
    case "save":
        try context.save()
    case "list":
        say(describe(try context.fetch(FetchDescriptor<Account>())))
    case "wait":
        say("waiting")
        try await Task.sleep(for: .seconds(600))
    case "watch":
        let observer = try ResultsObserver<Account, Never>(modelContext: context)
        for await line in Observations({ describe(observer.results) }) { say(line) }
    case "pay":
        try context.fetch(FetchDescriptor<Account>()).first?.entries.append(Entry(amount: -1))
    case "many":
        for number in 0..<200 { try context.transaction { context.insert(Entry(amount: number)) } }
    default:
        let account = Account(name: step)
        context.insert(account)
        account.entries = [3, 1, 2].map(Entry.init)
    }
}
