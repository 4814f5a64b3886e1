#define _GNU_SOURCE
#include "CRootstockSupport.h"

#include <fcntl.h>
#include <sys/stat.h>

bool rootstock_file_identity(const char *path, RootstockFileIdentity *identity) {
    struct statx status;
    if (statx(AT_FDCWD, path, 0, STATX_INO | STATX_BTIME | STATX_MTIME, &status) != 0) return false;
    identity->inode = status.stx_ino;
    identity->birth = status.stx_mask & STATX_BTIME ? status.stx_btime.tv_sec * 1000000000ull + status.stx_btime.tv_nsec : 0;
    identity->change = status.stx_mtime.tv_sec * 1000000000ull + status.stx_mtime.tv_nsec;
    return true;
}
