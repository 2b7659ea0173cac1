/// @file
/// Processes and not threads, because each task forks, and because a task then begins with the same
/// state whichever tasks came before it.
#include <parlor/process/apart.hpp>

#include <parlor/process/cores.hpp>
#include <parlor/process/helper.hpp>

#include <poll.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <list>
#include <vector>

namespace parlor::process {
namespace {

/// A task under way, and as much of its result as has come.
struct Worker {
    /// Starts the task.
    Worker(std::size_t number, const std::function<std::string(std::size_t)>& task)
        : index(number), helper([&](int news) {
              sigset_t none;
              sigemptyset(&none);
              sigprocmask(SIG_SETMASK, &none, nullptr);
              const std::string bytes = task(number);
              for (std::size_t sent = 0; sent < bytes.size();) {
                  sent += static_cast<std::size_t>(
                      checked(write(news, bytes.data() + sent, bytes.size() - sent)));
              }
          }) {}

    /// Takes in more of the result, and says whether that was the end of it.
    bool finishes() {
        std::array<char, 65536> buffer;
        const long size = checked(read(helper.news(), buffer.data(), buffer.size()));
        result.append(buffer.data(), static_cast<std::size_t>(size));
        return size == 0;
    }

    std::size_t index;
    Helper helper;
    std::string result;
};

} // namespace

void runApart(std::size_t count, std::size_t jobs,
              const std::function<std::string(std::size_t)>& task, const Collector& collect) {
    jobs = std::min(jobs, cores());
    std::list<Worker> workers;
    for (std::size_t next = 0; next < count || !workers.empty();) {
        while (next < count && workers.size() < jobs) {
            workers.emplace_back(next++, task);
        }
        std::vector<pollfd> pipes;
        pipes.reserve(workers.size());
        for (const Worker& worker : workers) {
            pipes.push_back({worker.helper.news(), POLLIN, 0});
        }
        poll(pipes.data(), pipes.size(), -1);
        auto worker = workers.begin();
        for (const pollfd& pipe : pipes) {
            if (pipe.revents != 0 && worker->finishes()) {
                collect(worker->index,
                        worker->helper.succeeded() ? std::optional(worker->result) : std::nullopt);
                worker = workers.erase(worker);
            } else {
                ++worker;
            }
        }
    }
}

} // namespace parlor::process
