import RootstockFoundation

/// What a project's `.xctestplan` files say about one target. Tests that change global state rely on that.
struct TestPlan {
    private(set) var isParallel = true
    private(set) var environment: [String: String] = [:]
    /// Names of suites, and of tests after their suites.
    private var skipped: Set<String> = []

    /// The plans in the folders of a project.
    static func documents(in roots: [URL]) throws -> [Document] {
        let files = roots.flatMap { root in
            root.files { $0 != root && (Target.isWholeFolder($0) || ProjectFinder.isForeign($0)) }
        }
        return try files.filter { $0.pathExtension == "xctestplan" }.map(Document.init(json:))
    }

    /// Where several plans list the target, a test runs if any of them runs it, and the first has the say in the rest.
    init(for target: Target, among plans: [Document]) {
        let listings = plans.flatMap { plan in
            plan["testTargets"].elements.filter { $0["target"]["name"].string == target.targetName }.map {
                (plan: plan, entry: $0)
            }
        }
        guard let options = listings.first?.plan["defaultOptions"] else { return }
        isParallel = listings.allSatisfy {
            $0.entry["parallelizable"].value == nil || $0.entry["parallelizable"].isTrue
        }
        let lists = listings.map { Set(Self.names(in: $0.entry["skippedTests"])) }
        skipped = lists.reduce(lists[0]) { $0.intersection($1) }
        for variable in options["environmentVariableEntries"].elements
        where variable["enabled"].value == nil || variable["enabled"].isTrue {
            if let name = variable["key"].string {
                environment[name] = target.settings.expanding(variable["value"].string ?? "")
            }
        }
        if let language = options["language"].string {
            environment["LANGUAGE"] = language
            environment["LC_ALL"] = options["region"].string.map { "\(language.prefix { $0 != "-" })_\($0).UTF-8" }
        }
    }

    /// XCTest's are a list of names, and Swift Testing's a tree of suites.
    private static func names(in list: Document) -> [String] {
        let classes = list["xctestClasses"].elements + list["suites"].elements
        return list.strings + list["testFunctions"].strings + list["xctestMethods"].strings
            + classes.flatMap { suite -> [String] in
                let name = suite["name"].string ?? ""
                let members = names(in: suite)
                return members.isEmpty ? [name] : members.map { "\(name)/\($0)" }
            }
    }

    func skips(_ test: TestResult) -> Bool {
        skipped.contains { $0 == test.name || $0 == test.name + "()" || test.name.hasPrefix($0 + "/") }
    }

    /// For Swift Testing's `--skip`.
    var skippedPatterns: [String] {
        skipped.sorted().map { #"^\w+\.\#(NSRegularExpression.escapedPattern(for: $0))(/|$)"# }
    }
}
