/// @file
/// One run of a bot's program, a line at a time.
#pragma once

#include <parlor/classroom/breach.hpp>
#include <parlor/process/process.hpp>

#include <functional>

namespace parlor::arena {

using Clock = std::chrono::steady_clock;

/// Takes text as it comes, for a log; it may be empty, to keep none.
using Sink = std::function<void(std::string_view)>;

/// A running program, whose ways of failing to answer are told apart.
class Child {
public:
    /// Starts a program; if it cannot be run, readLine() says why.
    Child(const process::Launch& launch, Sink errors)
        : process_(launch), errorSink_(std::move(errors)) {}

    /// Closes its input, and gives it a moment to exit before it is killed.
    ~Child();

    /// Writes to the program's input without ever waiting; a failure shows in the next readLine().
    void write(const std::string& text);

    /// Tells the program that no more is coming.
    void closeInput() { process_.input.reset(); }

    /// The program's next line, without its end; throws a Breach if there is none by the deadline.
    std::string readLine(Clock::time_point deadline);

    /// What has been received beyond the last line.
    [[nodiscard]] std::string_view surplus() const { return received_; }

    /// Whether the last write is still unread, or came when there was output waiting already.
    [[nodiscard]] bool outOfTurn() const { return spokeFirst_ || unread(); }

    /// Waits for the program to exit, and says how it ended; nothing if it is still running.
    std::optional<classroom::Breach> waitForExit(std::chrono::milliseconds patience);

    /// The end of what it has written to standard error, fit to print.
    std::string lastErrors();

private:
    /// Takes in what output there is, and gives the result of `read`.
    ssize_t receive();

    /// Reads some of the program's standard error, keeping only the end.
    void drainErrors();

    /// Whether the program has yet to take the last write from its input.
    [[nodiscard]] bool unread() const;

    process::Process process_;
    Sink errorSink_;
    std::string lastErrors_;
    std::string received_;
    bool spokeFirst_ = false;
    ssize_t lastWritten_ = 0;
};

} // namespace parlor::arena
