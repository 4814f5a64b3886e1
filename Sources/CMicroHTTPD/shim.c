#include "CMicroHTTPD.h"

#include <netdb.h>
#include <openssl/evp.h>

enum { idle_seconds = 120 };

struct MHD_Daemon *rootstock_http_start(
    int socket, rootstock_http_begin begin, MHD_AccessHandlerCallback handler, MHD_RequestCompletedCallback completed,
    void *context, const char *certificate, const char *key) {
    struct MHD_OptionItem tls[] = {
        {MHD_OPTION_HTTPS_MEM_CERT, 0, (void *)certificate},
        {MHD_OPTION_HTTPS_MEM_KEY, 0, (void *)key},
        {MHD_OPTION_HTTPS_PRIORITIES, 0, "NORMAL:-VERS-TLS1.0:-VERS-TLS1.1"},
        {MHD_OPTION_END, 0, NULL},
    };
    unsigned flags =
        MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL | MHD_USE_ITC | MHD_ALLOW_UPGRADE;
    return MHD_start_daemon(
        flags | (certificate ? MHD_USE_TLS : 0), 0, NULL, NULL, handler, context,
        MHD_OPTION_LISTEN_SOCKET, socket,
        MHD_OPTION_ARRAY, certificate ? tls : tls + 3,
        MHD_OPTION_URI_LOG_CALLBACK, begin, context,
        MHD_OPTION_NOTIFY_COMPLETED, completed, context,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)idle_seconds,
        MHD_OPTION_END);
}

void rootstock_http_client(struct MHD_Connection *connection, char *address, size_t capacity) {
    const union MHD_ConnectionInfo *info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
    if (info) getnameinfo(info->client_addr, sizeof(struct sockaddr_storage), address, capacity, NULL, 0, NI_NUMERICHOST);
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
