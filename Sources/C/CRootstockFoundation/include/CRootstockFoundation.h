#pragma once

// RootstockFoundation needs only ICU of this module. The rest runs by itself, before `main` or in Foundation's place.

#include "unicode.h"
