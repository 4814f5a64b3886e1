// Takes the place of the functions of Foundation that ignore the person's languages or the app's folders on Linux.
//
// A program's own symbols come before those of the libraries that it loads, so these serve every file and module, whatever
// it imports. Each passes its registers on to a Swift function of the same signature, in FoundationOverrides.swift. They are
// weak so that a program which links Foundation statically still links, with Foundation's own.

#include <stdbool.h>

#include "swift.h"

// Were Foundation to rename one, its callers would silently get Foundation's behaviour again.
#define REQUIRE(name, symbol) \
    __attribute__((constructor)) static void require_##name(void) { rootstock_require_foundation_symbol(symbol); }

#define OVERRIDE(Result, name, symbol, parameters, arguments) \
    REQUIRE(name, symbol) \
    extern SWIFT_CALL Result rootstock_##name parameters; \
    SWIFT_CALL Result overriding_##name parameters __asm__(symbol) __attribute__((weak)); \
    SWIFT_CALL Result overriding_##name parameters { return rootstock_##name arguments; }

OVERRIDE(Word, preferred_languages, "$s20FoundationEssentials6LocaleV18preferredLanguagesSaySSGvgZ", (void), ())

OVERRIDE(
    Pair, localized_string, "$s10Foundation17NSLocalizedString_9tableName6bundle5value7commentS2S_SSSgAA6BundleCS2StF",
    (Pair key, Pair table, Word bundle, Pair value, Pair comment), (key, table, bundle, value, comment))

OVERRIDE(Pair, format_list, "$sSS10FoundationE6format_S2Sh_s7CVarArg_pdtcfC", (Pair format, Word list), (format, list))

OVERRIDE(
    Pair, format_array, "$sSS10FoundationE6format9argumentsS2Sh_Says7CVarArg_pGhtcfC", (Pair format, Word array), (format, array))

OVERRIDE(
    Pair, format_list_in_locale, "$sSS10FoundationE6format6locale_S2Sh_0A10Essentials6LocaleVSghs7CVarArg_pdtcfC",
    (Pair format, Pair locale, Word list), (format, locale, list))

OVERRIDE(
    Pair, format_array_in_locale, "$sSS10FoundationE6format6locale9argumentsS2Sh_0A10Essentials6LocaleVSghSays7CVarArg_pGhtcfC",
    (Pair format, Pair locale, Word array), (format, locale, array))

OVERRIDE(
    Pair, format_localized, "$sSS10FoundationE25localizedStringWithFormatyS2S_s7CVarArg_pdtFZ", (Pair format, Word list),
    (format, list))

OVERRIDE(Word, standard_defaults, "$s10Foundation12UserDefaultsC8standardACvgZ", (void), ())

OVERRIDE(Word, suite_defaults, "$s10Foundation12UserDefaultsC9suiteNameACSgSSSg_tcfC", (Pair name), (name))

OVERRIDE(Word, bundle_for_class, "$s10Foundation6BundleC3forACyXlXp_tcfC", (Word type), (type))

OVERRIDE(Word, bundle_with_identifier, "$s10Foundation6BundleC10identifierACSgSS_tcfC", (Pair name), (name))

// Linux's read these with the current locale's decimal separator, and Apple's always with a point.

extern SWIFT_CALL double rootstock_double_value(Word string);

#define NUMBER_GETTER(Number, symbol) \
    REQUIRE(Number, symbol) \
    SWIFT_CALL Number overriding_##Number##_value(__attribute__((swift_context)) void *self) __asm__(symbol) __attribute__((weak)); \
    SWIFT_CALL Number overriding_##Number##_value(__attribute__((swift_context)) void *self) { \
        return (Number)rootstock_double_value((Word)self); \
    }

NUMBER_GETTER(double, "$s10Foundation8NSStringC11doubleValueSdvg")
NUMBER_GETTER(float, "$s10Foundation8NSStringC10floatValueSfvg")

// Core Foundation keeps a locale, languages and a time zone of its own, which the date formatters and Bundle read. Its strings
// and arrays are Foundation's objects.

extern void *CFLocaleCreate(void *allocator, Word identifier);
extern void *CFBundleCopyLocalizationsForPreferences(void *available, Word preferred);
extern void *CFTimeZoneCreateWithName(void *allocator, Word name, bool tries_abbreviations);
extern void *CFTimeZoneCopySystem(void);
extern void swift_release(Word object);
extern SWIFT_CALL Word rootstock_locale_name_object(void);
extern SWIFT_CALL Word rootstock_preferred_languages_object(void);
extern SWIFT_CALL Word rootstock_time_zone_name_object(void);

REQUIRE(time_zone, "CFTimeZoneCopyDefault")
REQUIRE(locale, "CFLocaleCopyCurrent")
REQUIRE(localizations, "CFBundleCopyPreferredLocalizationsFromArray")

__attribute__((weak)) void *CFTimeZoneCopyDefault(void) {
    Word name = rootstock_time_zone_name_object();
    void *zone = CFTimeZoneCreateWithName(0, name, true);
    swift_release(name);
    return zone ? zone : CFTimeZoneCopySystem();
}

__attribute__((weak)) void *CFLocaleCopyCurrent(void) {
    Word name = rootstock_locale_name_object();
    void *locale = CFLocaleCreate(0, name);
    swift_release(name);
    return locale;
}

__attribute__((weak)) void *CFBundleCopyPreferredLocalizationsFromArray(void *available) {
    Word languages = rootstock_preferred_languages_object();
    void *chosen = CFBundleCopyLocalizationsForPreferences(available, languages);
    swift_release(languages);
    return chosen;
}
