#define _GNU_SOURCE
#include "CRootstockSupport.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <unistd.h>

static int redirect(posix_spawn_file_actions_t *actions, int descriptor, int stream) {
    return descriptor < 0 ? posix_spawn_file_actions_addopen(actions, stream, "/dev/null", O_RDWR, 0)
                          : posix_spawn_file_actions_adddup2(actions, descriptor, stream);
}

int rootstock_spawn(char *const *words, char *const *variables, int input, int output, int errors, _Bool hasOwnSession,
                    int *process) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none;
    // In glibc none of these can fail. The mask is emptied because Dispatch's threads block every signal.
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | (hasOwnSession ? POSIX_SPAWN_SETSID : 0));

    int error = redirect(&actions, input, STDIN_FILENO);
    if (!error) error = redirect(&actions, output, STDOUT_FILENO);
    if (!error) error = redirect(&actions, errors, STDERR_FILENO);
    if (!error) error = posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    if (!error) error = posix_spawnp(process, words[0], &actions, &attributes, words, variables ? variables : environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}
