#define _GNU_SOURCE
#include "accept.h"

#include <errno.h>
#include <netinet/in.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

// The storage needs descriptors of its own, however many clients there are.
enum { reserved_descriptors = 128, counters = 1 << 16 };

// Open connections, by a hash of the client's address. Two clients that collide share an allowance.
static atomic_uint open_connections[counters];

static atomic_uint *counter(const struct sockaddr *address) {
    const uint8_t *bytes = (const uint8_t *)&((const struct sockaddr_in *)address)->sin_addr;
    size_t count = 4;
    if (address->sa_family == AF_INET6) {
        const struct in6_addr *full = &((const struct sockaddr_in6 *)address)->sin6_addr;
        bytes = full->s6_addr;
        // One machine has a whole /64.
        count = IN6_IS_ADDR_V4MAPPED(full) ? 16 : 8;
    }
    uint32_t hash = 0;
    for (size_t index = 0; index < count; index++) hash = hash * 251 + bytes[index];
    return &open_connections[hash % counters];
}

void rootstock_count_connection(
    void *context, struct MHD_Connection *connection, void **own, enum MHD_ConnectionNotificationCode event) {
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        const union MHD_ConnectionInfo *info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
        *own = info ? counter(info->client_addr) : NULL;
    }
    if (*own) atomic_fetch_add((atomic_uint *)*own, event == MHD_CONNECTION_NOTIFY_STARTED ? 1 : -1);
}

static bool has_room(const struct acceptor *acceptor, int connection, const struct sockaddr *address) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_cur <= 2 * reserved_descriptors) return true;
    rlim_t limit = files.rlim_cur - reserved_descriptors;
    // A new descriptor is the lowest that is free, so its number tells how many are taken at least.
    if ((rlim_t)connection >= limit) return false;
    return acceptor->options.is_behind_proxy || atomic_load(counter(address)) < limit / 4 * 3;
}

static void refuse(const struct acceptor *acceptor, int connection) {
    const char *body = acceptor->options.refusal;
    char text[4096];
    int length = snprintf(
        text, sizeof text,
        "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 2\r\n"
        "Content-Type: application/json\r\nContent-Length: %zu\r\n\r\n%s",
        strlen(body), body);
    // A TLS client could be told only after a handshake, which is work that a full server must avoid.
    if (!acceptor->is_encrypted && length < (int)sizeof text) send(connection, text, length, MSG_NOSIGNAL);
    close(connection);
}

// Left to libmicrohttpd, a connection would wake every thread, and one thread would take most of them.
static void *accept_connections(void *context) {
    const struct acceptor *acceptor = context;
    while (true) {
        struct sockaddr_storage storage;
        struct sockaddr *address = (struct sockaddr *)&storage;
        socklen_t length = sizeof storage;
        int connection = accept4(acceptor->socket, address, &length, SOCK_CLOEXEC | SOCK_NONBLOCK);
        if (connection < 0) {
            // Out of descriptors or memory: new clients wait until others leave.
            if (errno != EINTR && errno != ECONNABORTED) usleep(50000);
        } else if (has_room(acceptor, connection, address)) {
            MHD_add_connection(acceptor->daemon, connection, address, length);
        } else {
            refuse(acceptor, connection);
        }
    }
    return NULL;
}

bool rootstock_start_accepting(struct acceptor settings) {
    struct acceptor *acceptor = malloc(sizeof *acceptor);
    if (!acceptor) return false;
    *acceptor = settings;
    pthread_t thread;
    if (pthread_create(&thread, NULL, accept_connections, acceptor) != 0) {
        free(acceptor);
        return false;
    }
    pthread_detach(thread);
    return true;
}
