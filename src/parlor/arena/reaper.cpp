/// @file
/// A Linux subreaper: a process whose parent dies becomes this one's child.
#include <parlor/arena/reaper.hpp>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <csignal>

namespace parlor::arena {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/// This process's children, as far as fit; the rest of the array is zero.
using Children = std::array<pid_t, 64>;

/// Those that it was born with, such as a shell's `>(tee log)`. A signal handler reads this.
Children inherited{};

/// Lists this process's children, in a way that is safe in a signal handler.
Children listChildren() {
    std::array<char, 1024> text{};
    const int list = open("/proc/thread-self/children", O_RDONLY | O_CLOEXEC);
    const char* end = text.data() + std::max<ssize_t>(read(list, text.data(), text.size()), 0);
    close(list);
    Children children{};
    const char* next = text.data();
    for (pid_t& child : children) {
        next = next < end ? std::from_chars(next, end, child).ptr + 1 : end;
    }
    return children;
}

/// Kills bots until there are none, since each death hands us that one's own children. It is safe
/// in a signal handler.
void killDescendants() {
    for (bool killed = true; killed;) {
        killed = false;
        for (const pid_t child : listChildren()) {
            if (child > 0 && std::ranges::count(inherited, child) == 0 &&
                kill(child, SIGKILL) == 0) {
                waitpid(child, nullptr, 0);
                killed = true;
            }
        }
    }
}

/// Kills the bots, and then dies of the signal as usual.
void endWithDescendants(int signal) {
    killDescendants();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

Reaper::Reaper() {
    inherited = listChildren();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    // A parent may have left this ignored, and then no child could be waited for.
    std::signal(SIGCHLD, SIG_DFL);

    for (const int signal : endingSignals) {
        if (std::signal(signal, endWithDescendants) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
}

Reaper::~Reaper() {
    killDescendants();
    prctl(PR_SET_CHILD_SUBREAPER, 0);

    for (const int signal : endingSignals) {
        if (std::signal(signal, SIG_DFL) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
}

void Reaper::collect() {
    for (bool collected = true; collected;) {
        collected = false;
        for (const pid_t child : listChildren()) {
            // A bot itself leads a group within this session, and is its Child's to wait for.
            const bool adopted = child > 0 && (getpgid(child) != child || getsid(child) == child);
            collected = (adopted && waitpid(child, nullptr, WNOHANG) > 0) || collected;
        }
    }
}

} // namespace parlor::arena
