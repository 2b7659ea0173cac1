/// @file
/// Plain POSIX and Linux calls: deadlines, process groups and adopted orphans all lie below what
/// a process library offers.
#include <parlor/arena/child.hpp>

#include <parlor/arena/bot.hpp>
#include <parlor/arena/reaper.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

#include <csignal>
#include <cstring>
#include <system_error>
#include <thread>

namespace parlor::arena {
namespace {

using namespace std::chrono_literals;

/// Throws `errno` as a `std::system_error` unless a system call succeeded.
void require(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category(), "Cannot start a bot");
    }
}

/// The forfeit for output that was not asked for, quoting its first line.
Forfeit flooding(std::string_view extra) {
    return Forfeit("flooded its output with " + inQuotes(trim(split(extra, '\n').front())) +
                   " (write one line for each line read, and anything else to standard error)");
}

} // namespace

Child::Child(std::vector<std::string> words) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    std::array<std::array<int, 2>, 3> pipes{};
    for (auto& ends : pipes) {
        require(pipe2(ends.data(), O_CLOEXEC) == 0);
    }
    pid_ = fork();
    require(pid_ >= 0);
    if (pid_ == 0) {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        std::signal(SIGPIPE, SIG_DFL);
        dup2(pipes[0][0], STDIN_FILENO);
        dup2(pipes[1][1], STDOUT_FILENO);
        dup2(pipes[2][1], STDERR_FILENO);
        execvp(arguments[0], arguments.data());
        dprintf(STDERR_FILENO, "could not start: %s\n", std::strerror(errno));
        _exit(127);
    }
    input_ = pipes[0][1];
    output_ = pipes[1][0];
    errors_ = pipes[2][0];
    for (const int theirs : {pipes[0][0], pipes[1][1], pipes[2][1]}) {
        close(theirs);
    }
    for (const int ours : {input_, output_, errors_}) {
        fcntl(ours, F_SETFL, O_NONBLOCK);
    }
}

Child::~Child() {
    close(input_);
    waitForExit(50ms);
    kill(-pid_, SIGKILL);
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
    while (waitpid(-pid_, nullptr, 0) > 0) {
    }
    Reaper::collect();
    close(output_);
    close(errors_);
}

void Child::write(const std::string& text) {
    // Output that is waiting already answers nothing. It is read now, before a real answer joins
    // it.
    std::array<char, 256> buffer{};
    const ssize_t size = lastWritten_ == 0 ? 0 : read(output_, buffer.data(), buffer.size());
    unasked_.assign(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
    // Writing to a bot that has died must not end this program.
    const auto usual = std::signal(SIGPIPE, SIG_IGN);
    lastWritten_ = ::write(input_, text.data(), text.size());
    std::signal(SIGPIPE, usual);
}

std::string Child::readLine(std::chrono::steady_clock::time_point deadline) {
    if (!unasked_.empty()) {
        throw flooding(unasked_);
    }
    std::string line;
    std::array<pollfd, 2> streams{{{output_, POLLIN, 0}, {errors_, POLLIN, 0}}};
    while (line.find('\n') == std::string::npos && line.size() <= maxLineBytes) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(
            deadline - std::chrono::steady_clock::now());
        poll(streams.data(), streams.size(), static_cast<int>(std::max(left, 0ms).count()));
        if (streams[1].revents != 0 && !drainErrors()) {
            streams[1].fd = -1;
        }
        std::array<char, 256> buffer{};
        const ssize_t size = read(output_, buffer.data(), buffer.size());
        if (size == 0) {
            const std::string end = waitForExit(200ms);
            throw Forfeit(withLastError(end.empty() ? "closed its output" : end));
        }
        if (size < 0 && left <= 0ms) {
            throw Forfeit("did not answer in time (is its output flushed?)");
        }
        line.append(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
    }
    if (line.find('\n') != line.size() - 1) {
        throw flooding(line.substr(line.find('\n') + 1));
    }
    int unread = 0;
    if (ioctl(input_, FIONREAD, &unread) == 0 && lastWritten_ > 0 && unread >= lastWritten_) {
        throw flooding(line);
    }
    return line;
}

bool Child::drainErrors() {
    std::array<char, 4096> buffer{};
    const ssize_t size = read(errors_, buffer.data(), buffer.size());
    lastErrors_.append(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
    lastErrors_.erase(0, lastErrors_.size() - std::min<std::size_t>(lastErrors_.size(), 200));
    return size > 0;
}

std::string Child::waitForExit(std::chrono::milliseconds patience) const {
    for (auto waited = 0ms; waited <= patience; waited += 1ms) {
        // Left unreaped, its id cannot pass to another process before its group is killed.
        siginfo_t end{};
        waitid(P_PID, static_cast<id_t>(pid_), &end, WEXITED | WNOHANG | WNOWAIT);
        if (end.si_pid != 0) {
            return end.si_code == CLD_EXITED ? "exited with status " + std::to_string(end.si_status)
                                             : std::string("crashed: ") + strsignal(end.si_status);
        }
        std::this_thread::sleep_for(1ms);
    }
    return {};
}

std::string Child::withLastError(const std::string& what) {
    for (int reads = 0; reads < 64 && drainErrors(); ++reads) {
    }
    const std::string last = printable(split(trim(lastErrors_), '\n').back());
    return last.empty() ? what : what + " (" + last + ")";
}

} // namespace parlor::arena
