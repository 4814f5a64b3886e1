#pragma once

// Entry points of the Swift runtime that Swift code may not name, and the end of a program whose toolchain has changed.

#include <stdbool.h>

/// Retains an object unless its deinitializer has begun.
bool rootstock_try_retain(void *_Nonnull object);

/// Whether an object's deinitializer has begun.
bool rootstock_is_deallocating(void *_Nonnull object);

/// Whether an object has a single strong reference.
bool rootstock_has_one_reference(void *_Nonnull object);

/// Ends the program, saying that its toolchain has changed something that Rootstock relies on.
_Noreturn void rootstock_stop_for_change(const char *_Nonnull subject);

/// Ends the program unless a condition on Foundation's insides holds. A program that links Foundation statically goes on,
/// since it runs Foundation's own code in any case.
void rootstock_require_of_foundation(bool holds, const char *_Nonnull subject);

/// The same, for the condition that Foundation has a function with this symbol.
void rootstock_require_foundation_symbol(const char *_Nonnull symbol);
