#define _GNU_SOURCE
#include "CRootstockRuntime.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void rootstock_stop_for_change(const char *subject) {
    fprintf(
        stderr,
        "Rootstock cannot run with this version of Swift, which has changed %s. "
        "Build with Swift 6.3, or with a newer Rootstock.\n",
        subject);
    // Nothing may be saved on the way out, since nothing that was read can be trusted.
    _exit(EXIT_FAILURE);
}

static void *shared_foundation(void) { return dlopen("libFoundation.so", RTLD_LAZY | RTLD_NOLOAD); }

void rootstock_require_of_foundation(bool holds, const char *subject) {
    if (!holds && shared_foundation()) rootstock_stop_for_change(subject);
}

void rootstock_require_foundation_symbol(const char *symbol) {
    void *foundation = shared_foundation();
    if (!foundation || dlsym(foundation, symbol)) return;
    char subject[256];
    snprintf(subject, sizeof subject, "Foundation's function %s", symbol);
    rootstock_stop_for_change(subject);
}
