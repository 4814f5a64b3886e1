// Two entry points of the Swift runtime that Swift code may not name. With them a context holds its
// models weakly without the side table that a `weak` reference allocates for each object.
#include <stdbool.h>

/// Retains an object unless its deinitializer has begun.
bool rootstock_try_retain(void *_Nonnull object);

/// Whether an object's deinitializer has begun.
bool rootstock_is_deallocating(void *_Nonnull object);

/// A variable that each thread has for itself, which Swift cannot declare.
void *_Nullable *_Nonnull rootstock_thread_slot(void);
