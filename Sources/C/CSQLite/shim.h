#include <sqlite3.h>
#include <stdint.h>

/// Makes an unknown name in double quotes an error, which SQLite would otherwise take for text. The call is variadic.
static inline int rootstock_refuse_quoted_text(sqlite3 *database) {
    return sqlite3_db_config(database, SQLITE_DBCONFIG_DQS_DML, 0, (int *)0);
}

/// The start of the shared index of a write-ahead log that is in use, or null. It lasts as long as the connection.
static inline const void *rootstock_log_index(sqlite3 *database) {
    sqlite3_file *file = 0;
    if (sqlite3_file_control(database, "main", SQLITE_FCNTL_FILE_POINTER, &file) != SQLITE_OK) return 0;
    if (!file || !file->pMethods || file->pMethods->iVersion < 2 || !file->pMethods->xShmMap) return 0;
    volatile void *index = 0;
    if (file->pMethods->xShmMap(file, 0, 32768, 0, &index) != SQLITE_OK || !index) return 0;
    // The one version of the header that SQLite's description of its file formats has.
    return *(volatile uint32_t *)index == 3007000 ? (const void *)index : 0;
}

/// The header's count of transactions, and its number of frames. SQLite too reads them without a lock.
__attribute__((no_sanitize("thread"))) static inline uint64_t rootstock_log_position(const void *index) {
    const volatile uint32_t *header = (const volatile uint32_t *)index;
    return (uint64_t)header[2] << 32 | header[4];
}
