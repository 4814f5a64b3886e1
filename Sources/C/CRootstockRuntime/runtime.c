#include "CRootstockRuntime.h"

#include <stddef.h>

extern void *swift_tryRetain(void *object);
extern bool swift_isDeallocating(void *object);
extern size_t swift_retainCount(void *object);

bool rootstock_try_retain(void *object) { return swift_tryRetain(object) != 0; }

bool rootstock_is_deallocating(void *object) { return swift_isDeallocating(object); }

bool rootstock_has_one_reference(void *object) { return swift_retainCount(object) == 1; }
