// Entry points of the Swift runtime that Swift code may not name. With them a context holds its
// models weakly without the side table that a `weak` reference allocates for each object.
#include <stdbool.h>
#include <stdint.h>

/// Retains an object unless its deinitializer has begun.
bool rootstock_try_retain(void *_Nonnull object);

/// Whether an object's deinitializer has begun.
bool rootstock_is_deallocating(void *_Nonnull object);

/// Whether an object has a single strong reference. Asking in Swift takes a second one to an `AnyObject`.
bool rootstock_has_one_reference(void *_Nonnull object);

/// A variable that each thread has for itself, which Swift cannot declare.
void *_Nullable *_Nonnull rootstock_thread_slot(void);

/// What tells a file from one that has taken its place. Times are in nanoseconds, and 0 if the file system has none.
typedef struct {
    uint64_t inode, birth, change;
} RootstockFileIdentity;

/// Calls `statx`, which Swift cannot. Returns false if there is no such file.
bool rootstock_file_identity(const char *_Nonnull path, RootstockFileIdentity *_Nonnull identity);
