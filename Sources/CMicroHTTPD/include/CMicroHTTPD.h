#pragma once

#include <microhttpd.h>
#include <stdbool.h>

// What Swift cannot call in libmicrohttpd because it is variadic, and the byte work of WebSockets.

/// Makes the state of a request from its target, before anything else of it is read.
typedef void *_Nullable (*rootstock_http_begin)(
    void *_Nullable context, const char *_Nullable target, struct MHD_Connection *_Nullable connection);

/// Serves a listening socket with a thread for each connection, by TLS if there is a certificate.
struct MHD_Daemon *_Nullable rootstock_http_start(
    int socket, rootstock_http_begin _Nonnull begin, MHD_AccessHandlerCallback _Nonnull handler,
    MHD_RequestCompletedCallback _Nonnull completed, void *_Nonnull context, const char *_Nullable certificate,
    const char *_Nullable key);

/// Writes the numeric address of a connection's other end.
void rootstock_http_client(struct MHD_Connection *_Nonnull connection, char *_Nonnull address, size_t capacity);

/// Closes a connection that was upgraded.
void rootstock_http_close_upgraded(struct MHD_UpgradeResponseHandle *_Nonnull handle);

/// Writes the 20 bytes of a SHA-1 digest, which the WebSocket handshake calls for.
bool rootstock_sha1(const void *_Nonnull bytes, size_t count, uint8_t *_Nonnull digest);

/// Removes the four-byte mask from the payload of a WebSocket frame.
void rootstock_unmask(uint8_t *_Nullable bytes, size_t count, const uint8_t *_Nonnull mask);
