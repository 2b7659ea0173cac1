/// @file
/// Waiting for a line, and telling why none came.
#include <parlor/arena/child.hpp>

#include <parlor/core/reader.hpp>

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>

namespace parlor::arena {
namespace {

using namespace std::chrono_literals;
using classroom::Breach;
using classroom::Fault;

/// As much as a pipe holds, so that one read empties it.
constexpr std::size_t pipeBytes = 65536;

/// The breach that an ending amounts to.
Breach breachOf(const process::Ending& ending) {
    using Cause = process::Ending::Cause;
    switch (ending.cause) {
    case Cause::Signal:
        return {Fault::Crashed, {}, ending.status};
    case Cause::Memory:
        return {Fault::OutOfMemory, {}, ending.status};
    case Cause::Tasks:
        return {Fault::TooManyTasks, {}, ending.status};
    case Cause::Disk:
        return {Fault::TooMuchDisk, {}, ending.status};
    default:
        return {Fault::Exited, {}, ending.status};
    }
}

} // namespace

Child::~Child() {
    closeInput();
    try {
        waitForExit(50ms);
    } catch (const Failure&) {
        return; // It never started, so it has no last words.
    }
    drainErrors();
}

void Child::write(const std::string& text) {
    // Output that is waiting already answers nothing. It is noticed now, before a real answer joins
    // it.
    spokeFirst_ = lastWritten_ != 0 && (!received_.empty() || receive() > 0);
    // Writing to a bot that has died must not end this program.
    const auto usual = std::signal(SIGPIPE, SIG_IGN);
    lastWritten_ = ::write(process_.input.get(), text.data(), text.size());
    std::signal(SIGPIPE, usual);
}

std::string Child::readLine(Clock::time_point deadline) {
    // The input is watched only for its closing.
    std::array<pollfd, 4> streams{{{process_.output.get(), POLLIN, 0},
                                   {-1, POLLIN, 0},
                                   {process_.input.get(), 0, 0},
                                   {process_.news(), POLLIN, 0}}};
    auto& [output, errors, input, news] = streams;
    while (received_.find('\n') == std::string::npos) {
        if (received_.size() > maxLineBytes) {
            throw Breach{Fault::Flooded, received_.substr(0, maxLineBytes)};
        }
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
        errors.fd = process_.errors.get();
        poll(streams.data(), streams.size(), static_cast<int>(std::clamp(left, 0ms, 20ms).count()));
        if (errors.revents != 0) {
            drainErrors();
        }
        input.fd = input.revents != 0 ? -1 : input.fd;
        news.fd = news.revents != 0 ? -1 : news.fd;
        // Asked before the read, so that an answer given with its last breath still counts.
        const auto end = output.revents == 0 ? waitForExit(0ms) : std::nullopt;
        const ssize_t size = receive();
        if (size == 0 || (size < 0 && input.revents != 0 && unread())) {
            throw waitForExit(500ms).value_or(
                Breach{size == 0 ? Fault::ClosedOutput : Fault::ClosedInput});
        }
        // A launcher may exit cleanly and leave the answers to its child.
        if (size < 0 && (left <= 0ms || (end && end->status != 0))) {
            throw end.value_or(
                Breach{.fault = Fault::Late, .output = received_, .busy = process_.isBusy()});
        }
    }
    const std::string line = received_.substr(0, received_.find('\n'));
    received_.erase(0, line.size() + 1);
    return line;
}

std::optional<classroom::Breach> Child::waitForExit(std::chrono::milliseconds patience) {
    for (const auto deadline = Clock::now() + patience;; drainErrors()) {
        if (const auto ending = process_.ending(std::min(patience, 1ms))) {
            return breachOf(*ending);
        }
        if (Clock::now() >= deadline) {
            return {};
        }
    }
}

std::string Child::lastErrors() {
    drainErrors();
    return classroom::lastWords(process_.withoutFolder(lastErrors_));
}

ssize_t Child::receive() {
    std::array<char, 256> buffer;
    const ssize_t size = read(process_.output.get(), buffer.data(), buffer.size());
    received_.append(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
    return size;
}

void Child::drainErrors() {
    std::array<char, pipeBytes> buffer;
    const ssize_t size = read(process_.errors.get(), buffer.data(), buffer.size());
    if (size == 0) {
        process_.errors.reset();
    }
    const std::string_view text(buffer.data(),
                                static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
    if (errorSink_) {
        errorSink_(text);
    }
    if (lastErrors_.append(text).size() > 2 * pipeBytes) {
        lastErrors_.erase(0, lastErrors_.size() - pipeBytes);
    }
}

bool Child::unread() const {
    int waiting = 0;
    return lastWritten_ < 0 || (ioctl(process_.input.get(), FIONREAD, &waiting) == 0 &&
                                lastWritten_ > 0 && waiting >= lastWritten_);
}

} // namespace parlor::arena
