// Loaded into a program with LD_PRELOAD, this gives it the version of Landlock that LANDLOCK names,
// or none for 0.
#include <dlfcn.h>
#include <sys/syscall.h>

#include <array>
#include <cerrno>
#include <cstdarg>
#include <cstdlib>

// Read at once, since a bot's process clears its environment.
const long version = std::strtol(std::getenv("LANDLOCK"), nullptr, 10);

extern "C" long syscall(long number, ...) noexcept {
    std::array<long, 6> given{};
    va_list rest;
    va_start(rest, number);
    for (long& each : given) {
        each = va_arg(rest, long);
    }
    va_end(rest);
    if (number == SYS_landlock_create_ruleset && given[0] == 0) {
        errno = ENOSYS;
        return version > 0 ? version : -1;
    }
    return reinterpret_cast<long (*)(long, ...)>(dlsym(RTLD_NEXT, "syscall"))(
        number, given[0], given[1], given[2], given[3], given[4], given[5]);
}
