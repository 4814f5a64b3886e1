// What `CRootstockFoundation` calls in Foundation's place. Each function has the signature of the one that it stands for,
// down to who owns the arguments.

@_silgen_name("rootstock_locale_name")
package func overridingLocaleName() -> String { CurrentLocale.name }

@_silgen_name("rootstock_locale_name_object")
package func overridingLocaleNameObject() -> NSString { NSString(string: CurrentLocale.name) }

@_silgen_name("rootstock_preferred_languages")
package func overridingPreferredLanguages() -> [String] { CurrentLocale.languages }

@_silgen_name("rootstock_preferred_languages_object")
package func overridingPreferredLanguagesObject() -> NSArray { NSArray(array: CurrentLocale.languages) }

@_silgen_name("rootstock_time_zone_name_object")
package func overridingTimeZoneNameObject() -> NSString { NSString(string: NSTimeZone.default.identifier) }

@_silgen_name("rootstock_localized_string")
package func overridingLocalizedString(key: String, table: String?, bundle: Bundle, value: String, comment: String)
    -> String
{
    NSLocalizedString(key, tableName: table, bundle: bundle, value: value, comment: comment)
}

@_silgen_name("rootstock_format_list")
package func overridingFormat(_ format: String, list: consuming [any CVarArg]) -> String {
    overridingFormat(format, locale: nil, array: list)
}

@_silgen_name("rootstock_format_array")
package func overridingFormat(_ format: String, array: [any CVarArg]) -> String {
    overridingFormat(format, locale: nil, array: array)
}

@_silgen_name("rootstock_format_list_in_locale")
package func overridingFormat(_ format: String, locale: Locale?, list: consuming [any CVarArg]) -> String {
    overridingFormat(format, locale: locale, array: list)
}

@_silgen_name("rootstock_format_localized")
package func overridingLocalizedFormat(_ format: String, list: [any CVarArg]) -> String {
    overridingFormat(format, locale: .current, array: list)
}

@_silgen_name("rootstock_format_array_in_locale")
package func overridingFormat(_ format: String, locale: Locale?, array: [any CVarArg]) -> String {
    let (format, arguments) = PluralFormats.choosingForms(in: format, for: array)
    return withVaList(arguments) {
        String._unconditionallyBridgeFromObjectiveC(
            NSString(format: format, locale: locale?._bridgeToObjectiveC(), arguments: $0))
    }
}

@_silgen_name("rootstock_complete_scanner_locale")
package func completeScannerLocale(_ locale: inout Any?) {
    if locale == nil { locale = Locale(identifier: "en_US_POSIX") }
}

@_silgen_name("rootstock_double_value")
package func overridingDoubleValue(of string: NSString) -> Double {
    Scanner(string: String._unconditionallyBridgeFromObjectiveC(string)).scanDouble() ?? 0
}

@_silgen_name("rootstock_standard_defaults")
package func overridingStandardDefaults() -> UserDefaults { .standard }

@_silgen_name("rootstock_suite_defaults")
package func overridingDefaults(suiteName: consuming String?) -> UserDefaults? { UserDefaults(suiteName: suiteName) }

// All of an app's modules are linked into one program, so Foundation would never find the bundle of a framework.

@_silgen_name("rootstock_bundle_for_class")
package func overridingBundle(for aClass: AnyClass) -> Bundle { ResourceBundle(for: aClass).bundle }

@_silgen_name("rootstock_bundle_with_identifier")
package func overridingBundle(identifier: consuming String) -> Bundle? {
    let wanted = identifier
    return ([.main] + ResourceBundle.frameworks).map(\.bundle).first { $0.bundleIdentifier == wanted }
}
