/// @file
/// Helpers may have helpers of their own, so an interruption ends the whole tree from the leaves
/// up.
#include <parlor/process/helper.hpp>

#include <parlor/process/signals_held.hpp>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <list>
#include <system_error>

namespace parlor::process {
namespace {

/// This process's helpers, oldest first. It changes only while signals are blocked.
std::list<pid_t> liveHelpers;

/// Asks a helper to end, and waits until it has.
void dismiss(pid_t helper) {
    kill(helper, SIGTERM);
    TEMP_FAILURE_RETRY(waitpid(helper, nullptr, 0));
}

/// Ends the helpers, the newest first, and then dies of the signal as usual.
void dieWithHelpers(int signal) {
    std::for_each(liveHelpers.rbegin(), liveHelpers.rend(), dismiss);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// Catches the signals that end a program, but for any that it was told to ignore.
void catchInterruptions() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        if (std::signal(signal, dieWithHelpers) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
    // A parent may have left this ignored, and then no child could be waited for.
    std::signal(SIGCHLD, SIG_DFL);
}

/// The whole life of a helper, which must never return into its parent's work.
[[noreturn]] void help(pid_t parent, const std::function<void(int)>& job, int news) {
    liveHelpers.clear();
    std::signal(SIGTERM, dieWithHelpers);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != parent) {
        std::raise(SIGTERM);
    }
    try {
        job(news);
        _exit(0);
    } catch (...) {
        _exit(1);
    }
}

} // namespace

Helper::Helper(const std::function<void(int news)>& job) {
    const SignalsHeld held;
    catchInterruptions();
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC));
    const pid_t parent = getpid();
    id_ = fork();
    close(ends[id_ > 0 ? 1 : 0]);
    if (id_ == 0) {
        help(parent, job, ends[1]);
    }
    if (id_ < 0) {
        close(ends[1]);
        checked(id_);
    }
    news_ = ends[0];
    liveHelpers.push_back(id_);
}

Helper::~Helper() {
    const SignalsHeld held;
    dismiss(id_);
    liveHelpers.remove(id_);
    close(news_);
}

bool Helper::succeeded() const {
    // Left unreaped, its id cannot pass to another process before the destructor's signal.
    siginfo_t end{};
    TEMP_FAILURE_RETRY(waitid(P_PID, static_cast<id_t>(id_), &end, WEXITED | WNOWAIT));
    return end.si_code == CLD_EXITED && end.si_status == 0;
}

long checked(long result, const char* what) {
    if (result < 0) {
        throw std::system_error(errno, std::generic_category(), what);
    }
    return result;
}

} // namespace parlor::process
