#define _GNU_SOURCE
#include "CRootstockSupport.h"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

static int redirect(posix_spawn_file_actions_t *actions, int descriptor, int stream) {
    return descriptor < 0 ? posix_spawn_file_actions_addopen(actions, stream, "/dev/null", O_RDWR, 0)
                          : posix_spawn_file_actions_adddup2(actions, descriptor, stream);
}

int rootstock_spawn(char *const *words, int input, int output, int *process) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error) return error;
    error = redirect(&actions, input, STDIN_FILENO);
    if (!error) error = redirect(&actions, output, STDOUT_FILENO);
    if (!error) error = redirect(&actions, output, STDERR_FILENO);
    if (!error) error = posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    if (!error) error = posix_spawnp(process, words[0], &actions, NULL, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}
