/// @file
/// Running a bot's program, and making sure that it ends.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <string>
#include <vector>

namespace parlor::arena {

/// A program in a process group of its own, with a pipe to each of its standard streams.
class Child {
public:
    /// Starts the program, without a shell. If it cannot start, readLine() says why.
    /// @param words The program and its arguments.
    explicit Child(std::vector<std::string> words);

    /// Closes its input, gives it a moment to exit, and kills its process group.
    ~Child();

    /// A process has one owner.
    /// @param other Unused.
    Child(const Child& other) = delete;

    /// A process has one owner.
    /// @param other Unused.
    /// @return Nothing.
    Child& operator=(const Child& other) = delete;

    /// Writes without ever waiting. A failure shows in the next readLine().
    /// @param text What to write.
    void write(const std::string& text);

    /// @param deadline When to give up.
    /// @return The one line that it has written. Anything else throws Forfeit.
    std::string readLine(std::chrono::steady_clock::time_point deadline);

private:
    /// Reads what it has written to standard error, keeping only the end.
    /// @return Whether there was any.
    bool drainErrors();

    /// @param patience How long to wait for it to exit.
    /// @return How it ended; empty if it has not.
    std::string waitForExit(std::chrono::milliseconds patience) const;

    /// @param what What it did wrong.
    /// @return That, with its last line of standard error.
    std::string withLastError(const std::string& what);

    pid_t pid_ = 0;
    int input_ = -1;
    int output_ = -1;
    int errors_ = -1;
    std::string lastErrors_;
    std::string unasked_;
    ssize_t lastWritten_ = 0;
};

/// While it lives, no process that is started can outlive it, not even one that has left its
/// process group, and not even if this process is interrupted.
class Reaper {
public:
    /// Adopts orphans, and catches the signals that end a program.
    Reaper();

    /// Kills every process started since, and puts the signals back.
    ~Reaper();
};

} // namespace parlor::arena
