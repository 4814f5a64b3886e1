// Keeps a Scanner without a locale reading "1.5", as on Apple's platforms.
//
// Linux's takes the decimal separator of the current locale then, which is the person's here. Foundation makes scanners for
// its own parsing too, so the getter of `locale` is replaced in the class's method table.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stddef.h>
#include <string.h>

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

/// Whether a method is another copy's of this file, as when a program and a library of its own both link Rootstock.
static bool is_replacement(getter *method) {
    Dl_info place;
    return dladdr((void *)method, &place) && !strstr(place.dli_fname, "libFoundation") && !strstr(place.dli_fname, "libswift");
}

static bool replace_getter(void) {
    if (!scanner_class || !foundation_getter) return false;
    struct class *class = (struct class *)scanner_class(0).first;
    getter **entries = (getter **)class;
    size_t count = (class->size - class->address_point) / sizeof *entries;
    for (size_t index = 0; index < count; index++) {
        if (entries[index] != foundation_getter) continue;
        entries[index] = completing_getter;
        return true;
    }
    for (size_t index = 0; index < count; index++) {
        if (is_replacement(entries[index])) return true;
    }
    return false;
}

__attribute__((constructor)) static void adapt_scanner_class(void) {
    rootstock_require_of_foundation(replace_getter(), "the methods of Foundation's Scanner");
}
