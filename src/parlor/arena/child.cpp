/// @file
/// Plain POSIX and Linux calls: deadlines and process groups lie below what
/// a process library offers.
#include <parlor/arena/child.hpp>

#include <parlor/arena/reaper.hpp>
#include <parlor/core/reader.hpp>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

#include <csignal>
#include <cstring>

#include <thread>
#include <utility>

namespace parlor::arena {
namespace {

using namespace std::chrono_literals;

/// As much as a pipe holds, so that one read empties it.
constexpr std::size_t pipeBytes = 65536;

/// A pipe for each standard stream: its reading end, and then its writing end.
using Pipes = std::array<std::array<int, 2>, 3>;

/// Unless a system call succeeded, closes the pipes and throws a Failure that names the cause.
void require(bool succeeded, const Pipes& pipes) {
    if (!succeeded) {
        const std::string cause = std::strerror(errno);
        for (const auto& ends : pipes) {
            std::ranges::for_each(ends, close);
        }
        throw Failure(msg("Cannot start a bot: {cause}.", {{"cause", cause}}));
    }
}

} // namespace

Child::Child(std::vector<std::string> words, Sink errors) : errorSink_(std::move(errors)) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    Pipes pipes{{{-1, -1}, {-1, -1}, {-1, -1}}};
    for (auto& ends : pipes) {
        require(pipe2(ends.data(), O_CLOEXEC) == 0, pipes);
    }
    pid_ = fork();
    require(pid_ >= 0, pipes);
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
    closeInput();
    waitForExit(50ms);
    kill(-pid_, SIGKILL);
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
    while (waitpid(-pid_, nullptr, 0) > 0) {
    }
    Reaper::collect();
    drainErrors();
    close(output_);
    close(errors_);
}

void Child::write(const std::string& text) {
    // Output that is waiting already answers nothing. It is noticed now, before a real answer joins
    // it.
    spokeFirst_ = lastWritten_ != 0 && (!received_.empty() || receive() > 0);
    // Writing to a bot that has died must not end this program.
    const auto usual = std::signal(SIGPIPE, SIG_IGN);
    lastWritten_ = ::write(input_, text.data(), text.size());
    std::signal(SIGPIPE, usual);
}

void Child::closeInput() {
    if (input_ >= 0) {
        close(std::exchange(input_, -1));
    }
}

std::string Child::readLine(Clock::time_point deadline) {
    // The input is watched only for its closing.
    std::array<pollfd, 3> streams{{{output_, POLLIN, 0}, {errors_, POLLIN, 0}, {input_, 0, 0}}};
    auto& [output, errors, input] = streams;
    while (received_.find('\n') == std::string::npos) {
        if (received_.size() > maxLineBytes) {
            throw Breach{Fault::Flooded, received_.substr(0, maxLineBytes)};
        }
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
        // A death closes no pipe that a child still holds, so the wait is in short spells.
        poll(streams.data(), streams.size(), static_cast<int>(std::clamp(left, 0ms, 20ms).count()));
        errors.fd = errors.revents != 0 && drainErrors() == 0 ? -1 : errors.fd;
        input.fd = input.revents != 0 ? -1 : input.fd;
        // Asked before the read, so that an answer given with its last breath still counts.
        const auto end = output.revents == 0 ? waitForExit(0ms) : std::nullopt;
        const ssize_t size = receive();
        if (size == 0 || (size < 0 && input.revents != 0 && unread())) {
            throw waitForExit(200ms).value_or(
                Breach{size == 0 ? Fault::ClosedOutput : Fault::ClosedInput});
        }
        // A launcher may exit cleanly and leave the answers to its child.
        if (size < 0 && (left <= 0ms || (end && end->status != 0))) {
            throw end.value_or(Breach{Fault::Late, received_});
        }
    }
    const std::string line = received_.substr(0, received_.find('\n'));
    received_.erase(0, line.size() + 1);
    return line;
}

std::optional<Breach> Child::waitForExit(std::chrono::milliseconds patience) {
    for (const auto deadline = Clock::now() + patience;; std::this_thread::sleep_for(1ms)) {
        // Left unreaped, its id cannot pass to another process before its group is killed.
        siginfo_t end{};
        waitid(P_PID, static_cast<id_t>(pid_), &end, WEXITED | WNOHANG | WNOWAIT);
        if (end.si_pid != 0) {
            return Breach{
                end.si_code == CLD_EXITED ? Fault::Exited : Fault::Crashed, {}, end.si_status};
        }
        if (Clock::now() >= deadline) {
            return {};
        }
        drainErrors();
    }
}

std::string Child::lastErrors() {
    drainErrors();
    return lastWords(lastErrors_);
}

ssize_t Child::receive() {
    std::array<char, 256> buffer;
    const ssize_t size = read(output_, buffer.data(), buffer.size());
    received_.append(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
    return size;
}

ssize_t Child::drainErrors() {
    std::array<char, pipeBytes> buffer;
    const ssize_t size = read(errors_, buffer.data(), buffer.size());
    const std::string_view text(buffer.data(),
                                static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
    if (errorSink_) {
        errorSink_(text);
    }
    if (lastErrors_.append(text).size() > 2 * pipeBytes) {
        lastErrors_.erase(0, lastErrors_.size() - pipeBytes);
    }
    return size;
}

bool Child::unread() const {
    int waiting = 0;
    return lastWritten_ < 0 ||
           (ioctl(input_, FIONREAD, &waiting) == 0 && lastWritten_ > 0 && waiting >= lastWritten_);
}

} // namespace parlor::arena
