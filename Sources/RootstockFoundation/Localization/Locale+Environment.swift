extension Locale {
    /// The locale that the environment names, or else that of the United States.
    ///
    /// `rootstock build` makes this an app's `Locale.current`. Linux's is fixed, and has no currency.
    public static let _environment = Locale(environment: ProcessInfo.processInfo.environment)

    package init(environment: [String: String]) {
        let name = CompiledStrings.preferredLanguages(in: environment.filter { $0.key != "LANGUAGE" }).first ?? ""
        self.init(identifier: name.contains("-") ? name.replacing("-", with: "_") : "en_US")
    }
}
