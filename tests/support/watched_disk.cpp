// Loaded into a program with LD_PRELOAD, this writes "[sync NAME]" to standard output at each sync
// of a file, so that a test sees syncs in their order among what was shown. With SYNC_SIGNAL set to
// a number, a sync also raises that signal; with NO_TMPFILE set, no disk has nameless files.
#undef _FORTIFY_SOURCE
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdlib>
#include <filesystem>

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int file) {
    const auto path = std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(file));
    const std::string line = "[sync " + path.filename().string() + "]\n";
    if (const char* signal = std::getenv("SYNC_SIGNAL")) {
        std::raise(std::stoi(signal));
    }
    return write(STDOUT_FILENO, line.data(), line.size()) < 0 ? -1 : 0;
}

extern "C" int fdatasync(int file) { return fsync(file); }

extern "C" int open(const char* path, int flags, ...) {
    const bool nameless = (flags & O_TMPFILE) == O_TMPFILE;
    if (nameless && std::getenv("NO_TMPFILE") != nullptr) {
        errno = EOPNOTSUPP;
        return -1;
    }
    va_list rest;
    va_start(rest, flags);
    const mode_t mode = nameless || (flags & O_CREAT) != 0 ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return static_cast<int>(syscall(SYS_openat, AT_FDCWD, path, flags, mode));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
