// Keeps a Scanner without a locale reading "1.5", as on Apple's platforms.
//
// Linux's takes the decimal separator of the current locale then, which is the person's here. Foundation makes scanners for
// its own parsing too, so the getter of `locale` is replaced in the class's method table.

#include <stddef.h>

#include "swift.h"

#define SCANNER(name) __asm__("$s10Foundation7ScannerC" name) __attribute__((weak))

/// The start of a class's metadata, as Swift's ABI lays it out without Objective-C.
struct class {
    Word kind, superclass;
    uint32_t flags, instance_address_point, instance_size, alignment, size, address_point;
};

typedef SWIFT_CALL void getter(__attribute__((swift_indirect_result)) void *result, __attribute__((swift_context)) void *self);

extern SWIFT_CALL Pair scanner_class(Word request) SCANNER("Ma");
extern getter foundation_getter SCANNER("6localeypSgvg");

/// In FoundationOverrides.swift.
extern SWIFT_CALL void rootstock_complete_scanner_locale(void *locale);

static SWIFT_CALL void completing_getter(
    __attribute__((swift_indirect_result)) void *result, __attribute__((swift_context)) void *self) {
    foundation_getter(result, self);
    rootstock_complete_scanner_locale(result);
}

static bool replace_getter(void) {
    if (!scanner_class || !foundation_getter) return false;
    struct class *class = (struct class *)scanner_class(0).first;
    getter **entries = (getter **)class;
    for (size_t index = 0; index < (class->size - class->address_point) / sizeof *entries; index++) {
        if (entries[index] != foundation_getter) continue;
        entries[index] = completing_getter;
        return true;
    }
    return false;
}

__attribute__((constructor)) static void adapt_scanner_class(void) {
    rootstock_require_of_foundation(replace_getter(), "the methods of Foundation's Scanner");
}
