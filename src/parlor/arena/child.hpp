/// @file
/// Running a bot's program, and making sure that it ends.
#pragma once

#include <parlor/classroom/breach.hpp>

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <optional>

namespace parlor::arena {

using namespace classroom;

using Clock = std::chrono::steady_clock;

/// Takes text as it comes, for a log; it may be empty, to keep none.
using Sink = std::function<void(std::string_view)>;

/// A program in a process group of its own, with a pipe to each of its standard streams.
class Child {
public:
    /// Starts a program with its arguments, without a shell; if it cannot, readLine() says why.
    Child(std::vector<std::string> words, Sink errors);

    /// Closes its input, gives it a moment to exit, and kills its process group.
    ~Child();

    /// Not copied, since a process has one owner.
    Child(const Child& other) = delete;

    /// Not assigned, since a process has one owner.
    Child& operator=(const Child& other) = delete;

    /// Writes to the program's input without ever waiting; a failure shows in the next readLine().
    void write(const std::string& text);

    /// Tells the program that no more is coming.
    void closeInput();

    /// The program's next line, without its end; throws a Breach if there is none by the deadline.
    std::string readLine(Clock::time_point deadline);

    /// What has been received beyond the last line.
    [[nodiscard]] std::string_view surplus() const { return received_; }

    /// Whether the last write is still unread, or came when there was output waiting already.
    [[nodiscard]] bool outOfTurn() const { return spokeFirst_ || unread(); }

    /// Waits for the program to exit, and says how it ended; nothing if it is still running.
    std::optional<Breach> waitForExit(std::chrono::milliseconds patience);

    /// The end of what it has written to standard error, fit to print.
    std::string lastErrors();

private:
    /// Takes in what output there is, and gives the result of `read`.
    ssize_t receive();

    /// Reads some of the program's standard error, keeping only the end, and gives the same.
    ssize_t drainErrors();

    /// Whether the program has yet to take the last write from its input.
    [[nodiscard]] bool unread() const;

    pid_t pid_ = 0;
    int input_ = -1;
    int output_ = -1;
    int errors_ = -1;
    Sink errorSink_;
    std::string lastErrors_;
    std::string received_;
    bool spokeFirst_ = false;
    ssize_t lastWritten_ = 0;
};

} // namespace parlor::arena
