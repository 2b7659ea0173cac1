// Loaded into a program with LD_PRELOAD, this makes every disk look like NFS.
#include <linux/magic.h>
#include <sys/vfs.h>

extern "C" int statfs(const char* /*file*/, struct statfs* buf) noexcept {
    *buf = {};
    buf->f_type = NFS_SUPER_MAGIC;
    return 0;
}
