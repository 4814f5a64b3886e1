import RootstockUI

extension AppIntent {
    /// Runs the intent for a control, which has nobody to throw to.
    fileprivate func start() {
        Task {
            do {
                try await run()
            } catch {
                report("\(Self.self) failed: \(error)")
            }
        }
    }
}

extension Button {
    /// Creates a button that performs an intent.
    public init(role: ButtonRole? = nil, intent: some AppIntent, @ViewBuilder label: () -> Label) {
        self.init(role: role, action: { intent.start() }, label: label)
    }

    /// Creates a titled button that performs an intent.
    public init(_ titleKey: LocalizedStringKey, role: ButtonRole? = nil, intent: some AppIntent) where Label == Text {
        self.init(role: role, intent: intent) { Text(titleKey) }
    }

    /// Creates a titled button that performs an intent.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, role: ButtonRole? = nil, intent: some AppIntent) where Label == Text {
        self.init(role: role, intent: intent) { Text(title) }
    }

    /// Creates a button with a title and a symbol that performs an intent.
    public init(_ titleKey: LocalizedStringKey, systemImage: String, role: ButtonRole? = nil, intent: some AppIntent)
    where Label == RootstockUI.Label<Text, Image> {
        self.init(role: role, intent: intent) { Label(titleKey, systemImage: systemImage) }
    }

    /// Creates a button with a title and a symbol that performs an intent.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, role: ButtonRole? = nil, intent: some AppIntent)
    where Label == RootstockUI.Label<Text, Image> {
        self.init(role: role, intent: intent) { Label(title, systemImage: systemImage) }
    }
}

extension SetValueIntent {
    fileprivate func setting(_ isOn: Bool) -> any AppIntent {
        var intent = self
        if let value = isOn as? ValueType { intent.value = value }
        return intent
    }
}

extension Toggle {
    /// Creates a toggle that performs an intent. It changes once the intent has changed what `isOn` comes from.
    public init(isOn: Bool, intent: some AppIntent, @ViewBuilder label: () -> Label) {
        let binding = Binding {
            isOn
        } set: { isOn in
            let prepared = (intent as? any SetValueIntent)?.setting(isOn) ?? intent
            prepared.start()
        }
        self.init(isOn: binding, label: label)
    }

    /// Creates a titled toggle that performs an intent.
    public init(_ titleKey: LocalizedStringKey, isOn: Bool, intent: some AppIntent) where Label == Text {
        self.init(isOn: isOn, intent: intent) { Text(titleKey) }
    }

    /// Creates a titled toggle that performs an intent.
    @_disfavoredOverload
    public init(_ title: some StringProtocol, isOn: Bool, intent: some AppIntent) where Label == Text {
        self.init(isOn: isOn, intent: intent) { Text(title) }
    }
}
