#pragma once

#include <stdint.h>

#include "CRootstockRuntime.h"

#define SWIFT_CALL __attribute__((swiftcall))

/// One register of a Swift value.
typedef uintptr_t Word;

/// A value of two registers, such as a string, or a type with its witness table.
typedef struct {
    Word first, second;
} Pair;
