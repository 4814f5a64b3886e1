#include "CMicroHTTPD.h"

#include <linux/inet_diag.h>
#include <linux/netlink.h>
#include <linux/sock_diag.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <unistd.h>

union address {
    struct sockaddr any;
    struct sockaddr_in version_4;
    struct sockaddr_in6 version_6;
};

static void describe(const union address *address, __be32 *host, __be16 *port) {
    if (address->any.sa_family == AF_INET6) {
        memcpy(host, &address->version_6.sin6_addr, sizeof address->version_6.sin6_addr);
        *port = address->version_6.sin6_port;
    } else {
        *host = address->version_4.sin_addr.s_addr;
        *port = address->version_4.sin_port;
    }
}

// TCP carries no credentials, so the kernel is asked about the socket at the other end, as `ss -e` does.
bool rootstock_is_from_own_account(int connection) {
    union address own, peer;
    socklen_t own_length = sizeof own, peer_length = sizeof peer;
    if (getsockname(connection, &own.any, &own_length) != 0) return false;
    if (getpeername(connection, &peer.any, &peer_length) != 0) return false;

    struct {
        struct nlmsghdr header;
        struct inet_diag_req_v2 body;
    } question = {
        {.nlmsg_len = sizeof question, .nlmsg_type = SOCK_DIAG_BY_FAMILY, .nlmsg_flags = NLM_F_REQUEST},
        {.sdiag_family = own.any.sa_family, .sdiag_protocol = IPPROTO_TCP, .idiag_states = ~0u,
         .id.idiag_cookie = {INET_DIAG_NOCOOKIE, INET_DIAG_NOCOOKIE}},
    };
    describe(&peer, question.body.id.idiag_src, &question.body.id.idiag_sport);
    describe(&own, question.body.id.idiag_dst, &question.body.id.idiag_dport);

    int kernel = socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC, NETLINK_SOCK_DIAG);
    if (kernel < 0) return false;
    struct {
        struct nlmsghdr header;
        struct inet_diag_msg body;
    } answer;
    bool is_answered = send(kernel, &question, sizeof question, 0) == sizeof question
        && recv(kernel, &answer, sizeof answer, MSG_DONTWAIT) == sizeof answer && answer.header.nlmsg_type == SOCK_DIAG_BY_FAMILY;
    close(kernel);
    // A socket that its process has closed has no file, and is reported as root's. A listening one is not this connection's.
    return is_answered && answer.body.idiag_inode != 0 && answer.body.idiag_state != TCP_LISTEN
        && answer.body.idiag_uid == geteuid();
}
