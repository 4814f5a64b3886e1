// Makes Foundation's own current locale the person's.
//
// On Linux it is fixed to en_001, and every formatter, calendar and comparison reads it from inside Foundation, where no
// extension reaches. But Foundation asks a `dynamic` function for the class of its locales, and makes the current one by
// an initializer that takes an optional name. So that function is replaced by one that gives the same class with a copy of
// its witness table, in which the initializer is handed the name.

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "swift.h"

#define ESSENTIALS(name) __asm__("$s20FoundationEssentials" name) __attribute__((weak))

/// The start of a protocol's descriptor, as Swift's ABI lays it out.
struct protocol {
    uint32_t flags, parent, name, signature_count, requirement_count, associated_type_names;
    /// Those of the signature have three words each, and come before the requirements, which have two.
    uint32_t trailing[];
};

typedef SWIFT_CALL Pair class_function(void);
typedef SWIFT_CALL void *initializer(
    Pair name, void *preferences, bool ignores_bundle, __attribute__((swift_context)) void *type, void *self_type, void *table);

extern class_function locale_class ESSENTIALS("15_localeICUClassAA15_LocaleProtocol_pXpyF");
extern class_function *locale_class_replacement ESSENTIALS("15_localeICUClassAA15_LocaleProtocol_pXpyFTX");
extern const struct protocol locale_protocol ESSENTIALS("15_LocaleProtocolMp");

/// In FoundationOverrides.swift.
extern SWIFT_CALL Pair rootstock_locale_name(void);

/// `init(name:prefs:disableBundleMatching:)` follows one inherited protocol and another initializer.
enum { requirement_index = 2, requirement_kind_mask = 15, initializer_kind = 2 };

static Pair adapted_class;
static initializer *foundation_initializer;

static SWIFT_CALL void *named_initializer(
    Pair name, void *preferences, bool ignores_bundle, __attribute__((swift_context)) void *type, void *self_type, void *table) {
    bool is_nil = name.second == 0;
    return foundation_initializer(is_nil ? rootstock_locale_name() : name, preferences, ignores_bundle, type, self_type, table);
}

static SWIFT_CALL Pair adapted_locale_class(void) { return adapted_class; }

static bool has_known_layout(void) {
    if (!locale_class || !&locale_class_replacement || !&locale_protocol) return false;
    const uint32_t *requirements = locale_protocol.trailing + 3 * locale_protocol.signature_count;
    return (requirements[2 * requirement_index] & requirement_kind_mask) == initializer_kind;
}

__attribute__((constructor)) static void adapt_locale_class(void) {
    bool is_known = has_known_layout();
    rootstock_require_of_foundation(is_known, "how Foundation makes its current locale");
    if (!is_known) return;

    // A table has its conformance first, and then an entry for each requirement.
    size_t size = (1 + locale_protocol.requirement_count) * sizeof(void *);
    void **table = malloc(size);
    if (!table) return;
    Pair original = locale_class();
    memcpy(table, (void *)original.second, size);
    foundation_initializer = (initializer *)table[1 + requirement_index];
    table[1 + requirement_index] = (void *)named_initializer;
    adapted_class = (Pair){original.first, (Word)table};
    locale_class_replacement = adapted_locale_class;
}
