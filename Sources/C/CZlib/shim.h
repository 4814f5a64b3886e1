#pragma once

#include <zlib.h>

/// Starts to expand a deflate stream that has no header and no checksum. Swift cannot call `inflateInit2`, a macro.
static inline int rootstock_begin_raw_inflate(z_stream *stream) { return inflateInit2(stream, -MAX_WBITS); }
