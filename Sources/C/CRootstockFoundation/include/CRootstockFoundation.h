#pragma once

#include "unicode.h"

// What RootstockFoundation needs of C. The rest of this module runs by itself, before `main` or in Foundation's place.

/// Sets an environment variable. Unlike `setenv`, it frees nothing that another thread may be reading.
void rootstock_set_variable(const char *_Nonnull name, const char *_Nonnull value);

/// Makes standard output pass on each line as it is printed, also to a file or a pipe.
void rootstock_buffer_lines(void);

/// Writes what standard output and standard error hold. `fflush(NULL)` would wait for a thread that reads input.
void rootstock_flush_output(void);
