#pragma once

#include <stdbool.h>
#include <stddef.h>

// Pictures by libvips, which is large, and so is loaded when a program first handles one.

#pragma clang assume_nonnull begin

/// Loads libvips, once. Returns null, or why it cannot be loaded, in which case nothing else here may be called.
const char *_Nullable rootstock_load_images(void);

/// The name of the loader that reads a file, or null if it is in no format that is read here.
const char *_Nullable rootstock_image_loader(const void *bytes, size_t count);

struct rootstock_image_header {
    /// In pixels, when the picture is upright.
    int width, height;
    bool has_alpha;
};

/// Reads the header of a file that has a loader, and decodes no pixels.
bool rootstock_read_image_header(const void *bytes, size_t count, struct rootstock_image_header *header);

/// A file's picture, or else a colour, stretched over a rectangle of pixels.
struct rootstock_layer {
    const void *_Nullable bytes;
    size_t count;
    double red, green, blue, alpha;
    int x, y, width, height;
};

/// Lays layers over each other, and encodes the result in sRGB without metadata. The caller frees it with `free`.
/// - Parameter format: A file ending and libvips's options, such as `.jpg[Q=80]`.
/// - Returns: Null after a failure, whose cause is then written to `reason`.
void *_Nullable rootstock_render_image(
    int width, int height, const struct rootstock_layer *_Nullable layers, size_t layer_count, const char *format,
    size_t *count, char *reason, size_t reason_capacity);

#pragma clang assume_nonnull end
