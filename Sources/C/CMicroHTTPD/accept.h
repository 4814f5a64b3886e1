#pragma once

#include "CMicroHTTPD.h"

struct acceptor {
    int socket;
    struct MHD_Daemon *daemon;
    bool is_encrypted;
    struct rootstock_http_options options;
};

/// Starts a thread that hands connections to a daemon, and refuses those that there is no room for.
bool rootstock_start_accepting(struct acceptor settings);

/// Takes the daemon's notifications of connections that start and close.
void rootstock_count_connection(
    void *context, struct MHD_Connection *connection, void **own, enum MHD_ConnectionNotificationCode event);
