#include "CMicroHTTPD.h"

#include <openssl/evp.h>

enum { idle_seconds = 120 };

struct MHD_Daemon *rootstock_http_start(
    int socket, MHD_AccessHandlerCallback handler, MHD_RequestCompletedCallback completed, void *context) {
    unsigned flags =
        MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL | MHD_USE_ITC | MHD_ALLOW_UPGRADE;
    return MHD_start_daemon(
        flags, 0, NULL, NULL, handler, context,
        MHD_OPTION_LISTEN_SOCKET, socket,
        MHD_OPTION_NOTIFY_COMPLETED, completed, context,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)idle_seconds,
        MHD_OPTION_END);
}

void rootstock_http_close_upgraded(struct MHD_UpgradeResponseHandle *handle) {
    MHD_upgrade_action(handle, MHD_UPGRADE_ACTION_CLOSE);
}

bool rootstock_sha1(const void *bytes, size_t count, uint8_t *digest) {
    return EVP_Digest(bytes, count, digest, NULL, EVP_sha1(), NULL) == 1;
}

void rootstock_unmask(uint8_t *bytes, size_t count, const uint8_t *mask) {
    for (size_t index = 0; index < count; index++) bytes[index] ^= mask[index % 4];
}
