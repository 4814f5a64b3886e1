extension FormatStyle {
    /// This style in the app's locale, unless it was given one.
    package var localized: Self { locale(.autoupdatingCurrent) == self ? locale(._environment) : self }
}

extension Formatter {
    /// This formatter, after it has been set to the app's locale unless it was given one.
    package var localized: Formatter {
        let fixed = Locale.current.identifier
        guard fixed != Locale._environment.identifier else { return self }
        if let numbers = self as? NumberFormatter, numbers.locale?.identifier == fixed {
            numbers.locale = ._environment
        }
        if let dates = self as? DateFormatter, dates.locale?.identifier == fixed { dates.locale = ._environment }
        return self
    }
}
