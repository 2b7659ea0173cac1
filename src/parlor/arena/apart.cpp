/// @file
/// Processes and not threads, because orphans are adopted by a whole process: only so can one bot's
/// be killed while another plays on.
#include <parlor/arena/apart.hpp>

#include <parlor/arena/reaper.hpp>

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <map>
#include <system_error>

namespace parlor::arena {
namespace {

/// A task under way, and the file in memory that takes its result.
struct Running {
    std::size_t index;
    int file;
};

/// The whole life of a task's process, which must never return into its parent's work.
[[noreturn]] void work(const std::function<std::string(std::size_t)>& task, Running running) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    try {
        const std::string result = [&] {
            const Reaper reaper;
            return task(running.index);
        }();
        _exit(write(running.file, result.data(), result.size()) == std::ssize(result) ? 0 : 1);
    } catch (...) {
        _exit(1);
    }
}

/// All that a file holds.
std::string contentsOf(int file) {
    std::string bytes(static_cast<std::size_t>(lseek(file, 0, SEEK_END)), '\0');
    return pread(file, bytes.data(), bytes.size(), 0) == std::ssize(bytes) ? bytes : "";
}

} // namespace

std::vector<std::optional<std::string>>
runApart(std::size_t count, std::size_t jobs, const std::function<std::string(std::size_t)>& task,
         const std::function<void(std::size_t)>& progress) {
    const Reaper reaper;
    std::vector<std::optional<std::string>> results(count);
    std::map<pid_t, Running> running;
    for (std::size_t next = 0; next < count || !running.empty();) {
        progress(next - running.size());
        if (next < count && running.size() < jobs) {
            const Running started{next++, memfd_create("result", MFD_CLOEXEC)};
            const pid_t worker = started.file < 0 ? -1 : fork();
            if (worker < 0) {
                throw std::system_error(errno, std::generic_category(), "Cannot start a referee");
            }
            if (worker == 0) {
                work(task, started);
            }
            running.emplace(worker, started);
            continue;
        }
        int status = 0;
        if (const auto ended = running.extract(wait(&status))) {
            const auto [index, file] = ended.mapped();
            results[index] = status == 0 ? std::optional(contentsOf(file)) : std::nullopt;
            close(file);
        }
    }
    return results;
}

} // namespace parlor::arena
