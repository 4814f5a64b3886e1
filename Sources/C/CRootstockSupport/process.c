#define _GNU_SOURCE
#include "CRootstockSupport.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

void rootstock_set_variable(const char *name, const char *value) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    size_t count = 0;
    while (environ && environ[count]) count++;
    char **changed = calloc(count + 2, sizeof *changed);
    if (changed && asprintf(&changed[0], "%s=%s", name, value) >= 0) {
        size_t kept = 1;
        for (size_t index = 0; index < count; index++) {
            if (strncmp(environ[index], changed[0], strlen(name) + 1) != 0) changed[kept++] = environ[index];
        }
        __atomic_store_n(&environ, changed, __ATOMIC_RELEASE);
    }
    pthread_mutex_unlock(&lock);
}

void **rootstock_thread_slot(void) {
    static _Thread_local void *slot;
    return &slot;
}

void rootstock_buffer_lines(void) {
    fflush(stdout);
    setlinebuf(stdout);
}

void rootstock_flush_output(void) {
    fflush(stdout);
    fflush(stderr);
}

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

// libcurl, and so URLSession, would send even what is meant for this machine to a proxy, tokens included. URLSession
// has no setting for that. libcurl reads the name in capitals only if the other is unset.
__attribute__((constructor)) static void keep_loopback_from_proxies(void) {
    static const char loopback[] = "localhost,127.0.0.1,127.0.0.0/8,0.0.0.0,::1";
    static const char *const proxies[] = {
        "http_proxy", "https_proxy", "HTTPS_PROXY", "ws_proxy", "WS_PROXY", "wss_proxy", "WSS_PROXY", "all_proxy", "ALL_PROXY",
    };
    size_t unset = 0;
    while (unset < sizeof proxies / sizeof *proxies && !variable(proxies[unset])) unset++;
    if (unset == sizeof proxies / sizeof *proxies) return;

    const char *exempt = variable("no_proxy") ? variable("no_proxy") : variable("NO_PROXY");
    // An asterisk exempts every host, but only when it stands alone.
    if (exempt && (strcmp(exempt, "*") == 0 || strstr(exempt, loopback))) return;
    char *list;
    if (asprintf(&list, "%s%s%s", loopback, exempt ? "," : "", exempt ? exempt : "") < 0) return;
    rootstock_set_variable("no_proxy", list);
    free(list);
}

// An app that `rootstock` started saves and ends with it, even if `rootstock` is killed and cannot tell it to.
__attribute__((constructor)) static void end_with_parent(void) {
    const char *parent = variable("_ROOTSTOCK_PARENT");
    if (parent && atoi(parent) == getppid()) prctl(PR_SET_PDEATHSIG, SIGTERM);
}
