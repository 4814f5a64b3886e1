#include "CRootstockRuntime.h"

extern void *swift_tryRetain(void *object);
extern bool swift_isDeallocating(void *object);

bool rootstock_try_retain(void *object) { return swift_tryRetain(object) != 0; }

bool rootstock_is_deallocating(void *object) { return swift_isDeallocating(object); }

void **rootstock_thread_slot(void) {
    static _Thread_local void *slot;
    return &slot;
}
