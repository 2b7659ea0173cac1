/// @file
/// Lets Parlor talk to a student's whole program, whose own `main` runs as usual. It judges
/// nothing.
#include "capture.hpp"

#include <exception>

namespace parlor_driver {

/// Shows what has been printed, and waits for what is typed.
ssize_t type(void* /*cookie*/, char* buffer, std::size_t room) {
    reply("asks");
    return static_cast<ssize_t>((request() + '\n').copy(buffer, room));
}

/// Runs before any of the student's code, and waits for the first request.
[[gnu::constructor(101)]] void begin() {
    capture(type);
    std::set_terminate([] {
        reply("threw", {std::current_exception() ? described() : "an error"});
        _exit(0);
    });
    request();
}

/// Runs after all of it.
[[gnu::destructor(101)]] void end() { reply("ended"); }

} // namespace parlor_driver

/// Does not pause, since a wheel that spins for a second would take minutes to test.
extern "C" int nanosleep(const timespec* /*wanted*/, timespec* /*left*/) { return 0; }

/// Nor does this.
extern "C" unsigned sleep(unsigned /*seconds*/) { return 0; }

/// Nor does this.
extern "C" int usleep(useconds_t /*microseconds*/) { return 0; }
