// Preloaded into an app, this holds up the closing of each WebSocket halfway,
// and says if its connection is freed meanwhile.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <stdbool.h>
#include <unistd.h>

void __libc_free(void *pointer);

static void *_Atomic closing;
static _Thread_local bool is_closing;

int MHD_upgrade_action(void **handle, int action) {
    int (*real)(void **, int, ...) = dlsym(RTLD_NEXT, "MHD_upgrade_action");
    // A handle begins with its connection.
    closing = *handle;
    is_closing = true;
    int result = real(handle, action);
    closing = NULL;
    return result;
}

int pthread_mutex_lock(pthread_mutex_t *mutex) {
    static int (*_Atomic real)(pthread_mutex_t *);
    if (!real) real = dlsym(RTLD_NEXT, "pthread_mutex_lock");
    if (is_closing) {
        is_closing = false;
        write(STDOUT_FILENO, "closing\n", 8);
        sleep(1);
        write(STDOUT_FILENO, "closed\n", 7);
    }
    return real(mutex);
}

void free(void *pointer) {
    if (pointer && pointer == closing) write(STDOUT_FILENO, "freed\n", 6);
    __libc_free(pointer);
}
