import CRootstockSupport
import RootstockSupport

/// The locale, languages and time zone of the one person whom this process serves.
///
/// `CRootstockFoundation` makes Foundation ask here for its own current locale.
package enum CurrentLocale {
    private struct State {
        let choice: LocaleChoice
        let name: String

        init(_ choice: LocaleChoice) {
            self.choice = choice
            name = choice.localeName
        }
    }

    private static let environment = LocaleChoice(environment: ProcessInfo.processInfo.environment)
    private static let state = Guarded(State(environment))

    /// Such as `de_CH`.
    package static var name: String { state.current.name }

    /// Tags such as `de-CH`, the best first. There is always one.
    package static var languages: [String] {
        let chosen = state.current.choice.languages
        return chosen.isEmpty ? ["en-US"] : chosen
    }

    /// Takes from a browser's choice what the environment leaves open. Returns whether that changed anything.
    @discardableResult
    package static func follow(_ browser: LocaleChoice) -> Bool {
        let old = state.current
        let new = State(environment.completed(by: browser.completed(by: old.choice)))
        guard new.choice != old.choice else { return false }
        state.withValue { $0 = new }
        if new.choice.timeZone != old.choice.timeZone, let zone = new.choice.timeZone {
            // Foundation has no other way to set its current time zone, and the C library follows this too.
            rootstock_set_variable("TZ", zone)
            tzset()
        }
        // This also makes Foundation forget its current locale and calendar.
        NSTimeZone.resetSystemTimeZone()
        LetterRanks.forgetCurrent()
        SearchFolding.forgetCurrent()
        if new.name != old.name || new.choice.languages != old.choice.languages {
            NotificationCenter.default.post(name: NSLocale.currentLocaleDidChangeNotification, object: nil)
        }
        if new.choice.timeZone != old.choice.timeZone {
            NotificationCenter.default.post(name: .NSSystemTimeZoneDidChange, object: nil)
        }
        return true
    }
}
