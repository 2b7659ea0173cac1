/// @file
/// Nothing that a program starts can slip away from its warden. As a *subreaper*, the warden adopts
/// every orphan. It is also the tracer of a confined program, as a debugger would be, so each new
/// process or thread waits to be counted before it runs, and the system kills them all if the
/// warden itself is killed.
///
/// The warden measures memory and disk every few milliseconds. The system's own limits would not
/// do: one on address space stops Java from starting, root ignores the one on processes, and a
/// program that meets any of them fails in a way of its own, which hides the cause.
#include <parlor/process/warden.hpp>

#include <parlor/process/confinement.hpp>
#include <parlor/process/helper.hpp>
#include <parlor/process/scratch.hpp>
#include <parlor/process/usage.hpp>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstring>
#include <optional>
#include <set>
#include <system_error>
#include <utility>

namespace parlor::process {
namespace {

using Cause = Ending::Cause;

constexpr int newsDescriptor = 3;
constexpr std::uint64_t megabyte = 1'000'000;

/// Memory is measured this often. A program can fill only some 50 MB in the meantime.
constexpr std::chrono::nanoseconds tick = std::chrono::milliseconds(25);

/// The disk is measured at every so many ticks, since that takes longer.
constexpr int ticksForDisk = 8;

/// Tells Parlor how the program ended. Only the first report counts.
void report(const Ending& ending) {
    [[maybe_unused]] const auto sent = write(newsDescriptor, &ending, sizeof ending);
}

/// Sets one of the system's limits on this process, which cannot raise it again.
void limit(int resource, rlim_t most) {
    const rlimit both{most, most};
    setrlimit(resource, &both);
}

/// Moves this process into a program's home, with nothing of the user's environment.
void moveInto(const Launch& launch, const std::filesystem::path& home) {
    checked(chdir((home / launch.startIn).c_str()));
    clearenv();
    setenv("HOME", home.c_str(), 1);
    setenv("TMPDIR", home.c_str(), 1);
    if (launch.confined) {
        limit(RLIMIT_CORE, 0);
        // This only stops one file from racing past the limit between two measurements.
        limit(RLIMIT_FSIZE, mostDisk * megabyte);
        confine(home, launch.readable);
    }
}

/// Turns this process into the program.
[[noreturn]] void become(Launch launch, const std::filesystem::path& home) {
    // In a session of its own, it cannot join the warden's group in order to signal that.
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    try {
        if (!home.empty()) {
            moveInto(launch, home);
        }
    } catch (const std::system_error& trouble) {
        report({Cause::Unstarted, trouble.code().value()});
        _exit(1);
    }
    for (std::string& variable : launch.variables) {
        putenv(variable.data());
    }
    std::vector<char*> arguments(launch.command.size() + 1);
    std::ranges::transform(launch.command, arguments.begin(),
                           [](std::string& word) { return word.data(); });
    std::signal(SIGPIPE, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    execvp(arguments[0], arguments.data());
    dprintf(STDERR_FILENO, "could not start: %s\n", std::strerror(errno));
    _exit(127);
}

/// Kills this process's children until there are none, since each death hands it that one's own.
void killDescendants() {
    for (bool killed = true; killed;) {
        killed = false;
        for (const pid_t child : childrenOf(getpid())) {
            killed = kill(child, SIGKILL) == 0 || killed;
        }
        // A traced thread must be waited for too, before its process can go.
        waitpid(-1, nullptr, killed ? __WALL : __WALL | WNOHANG);
    }
}

/// Whether SIGTERM is waiting. A program that keeps its warden busy must not keep it from leaving.
bool dismissed() {
    sigset_t waiting;
    sigpending(&waiting);
    return sigismember(&waiting, SIGTERM) == 1;
}

/// Watches one program.
class Watch {
public:
    /// Takes the program's first process, and its folder if it is confined.
    Watch(pid_t first, std::optional<std::filesystem::path> cell)
        : first_(first), cell_(std::move(cell)) {}

    /// Gives the limit that the program passes, or nothing when the warden is dismissed.
    std::optional<Ending> run() {
        sigset_t wanted;
        sigemptyset(&wanted);
        sigaddset(&wanted, SIGCHLD);
        sigaddset(&wanted, SIGTERM);
        const timespec patience{0, tick.count()};
        while (!excess_ && sigtimedwait(&wanted, nullptr, cell_ ? &patience : nullptr) != SIGTERM) {
            int status = 0;
            for (pid_t task = 0;
                 !excess_ && !dismissed() && (task = waitpid(-1, &status, __WALL | WNOHANG)) > 0;) {
                WIFSTOPPED(status) ? admit(task, status) : bury(task, status);
                measureIfDue();
            }
            measureIfDue();
        }
        return excess_;
    }

private:
    /// Counts a traced task that has stopped, and lets it go on unless it is one too many.
    void admit(pid_t task, int status) {
        const bool isNew = tasks_.insert(task).second;
        if (isNew && task == first_) {
            ptrace(PTRACE_SETOPTIONS, task, nullptr,
                   PTRACE_O_EXITKILL | PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK |
                       PTRACE_O_TRACEVFORK | PTRACE_O_TRACEEXEC);
        }
        forgetTheDead();
        if (tasks_.size() > mostTasks) {
            excess_ = Ending{Cause::Tasks, mostTasks};
            return;
        }
        // Any stop but a task's first, a fork or an exec is a signal on its way to the task.
        const bool signalled = !isNew && status >> 16 == 0;
        ptrace(PTRACE_CONT, task, nullptr, signalled ? WSTOPSIG(status) : 0);
    }

    /// Reports the end of the first process. Others may play on, since it may have been a launcher.
    void bury(pid_t task, int status) {
        if (task != first_) {
            return;
        }
        // A write that failed at the limit is the likeliest cause of its end.
        measureDisk();
        if (!excess_) {
            report(WIFEXITED(status) ? Ending{Cause::Exit, WEXITSTATUS(status)}
                                     : Ending{Cause::Signal, WTERMSIG(status)});
        }
    }

    /// Stops counting the tasks that have gone. One that has ended counts until it is waited for.
    void forgetTheDead() {
        std::erase_if(tasks_, [](pid_t task) { return getpgid(task) < 0; });
    }

    /// Measures a confined program, if a tick has passed.
    void measureIfDue() {
        const auto now = std::chrono::steady_clock::now();
        if (!cell_ || now < due_) {
            return;
        }
        due_ = now + tick;
        forgetTheDead();
        // The quick measure is never too low. It takes two ticks to be sure, since a process that
        // is about to become another shares all of its parent's memory.
        const auto over = [this](const auto& measure) {
            return total(measure) > mostMemory * megabyte;
        };
        const bool wasOver = std::exchange(overMemory_, over(memoryOf) && over(shareOfMemory));
        if (wasOver && overMemory_) {
            excess_ = Ending{Cause::Memory, mostMemory};
        } else if (++ticks_ % ticksForDisk == 0) {
            measureDisk();
        }
    }

    /// Measures a confined program's files.
    void measureDisk() {
        if (cell_ &&
            spaceOf(*cell_, mostDisk * megabyte) + total(namelessSpaceOf) > mostDisk * megabyte) {
            excess_ = Ending{Cause::Disk, mostDisk};
        }
    }

    /// The sum of a measure over the processes.
    [[nodiscard]] std::uint64_t total(std::uint64_t (*measure)(pid_t)) const {
        std::uint64_t sum = 0;
        for (const pid_t task : tasks_) {
            // Threads share what their process has, and only the first has the process's id.
            sum += tgkill(task, task, 0) == 0 ? measure(task) : 0;
        }
        return sum;
    }

    pid_t first_;
    std::optional<std::filesystem::path> cell_;
    std::set<pid_t> tasks_;
    std::optional<Ending> excess_;
    std::chrono::steady_clock::time_point due_;
    int ticks_ = 0;
    bool overMemory_ = false;
};

/// Leaves this process with the program's streams and its news, and no other file of Parlor's.
void keepOnly(const std::array<int, 3>& streams, int news) {
    for (int target = 0; target <= newsDescriptor; ++target) {
        dup2(target == newsDescriptor ? news : streams.at(static_cast<std::size_t>(target)),
             target);
        fcntl(target, F_SETFD, target == newsDescriptor ? FD_CLOEXEC : 0);
    }
    closefrom(newsDescriptor + 1);
}

} // namespace

void ward(const Launch& launch, const std::filesystem::path& home,
          const std::array<int, 3>& streams, int news) {
    // With a session and a name of its own, it is spared when Parlor is killed by group or by name.
    setsid();
    prctl(PR_SET_NAME, "warden");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    keepOnly(streams, news);
    const bool copies = !home.empty() && !launch.inPlace;
    try {
        if (copies) {
            std::filesystem::copy(launch.folder, home,
                                  std::filesystem::copy_options::recursive |
                                      std::filesystem::copy_options::skip_symlinks);
        }
        const auto first = static_cast<pid_t>(checked(fork()));
        if (first == 0) {
            become(launch, home);
        }
        close_range(0, STDERR_FILENO, 0);
        if (const auto excess =
                Watch(first, launch.confined ? std::optional(home) : std::nullopt).run()) {
            report(*excess);
        }
    } catch (const std::system_error& trouble) {
        report({Cause::Unstarted, trouble.code().value()});
    }
    killDescendants();
    if (copies) {
        removeFolder(home);
    }
}

} // namespace parlor::process
