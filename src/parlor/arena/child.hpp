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
    /// Starts a program with its arguments, without a shell; if it cannot, readLine() says why.
    explicit Child(std::vector<std::string> words);

    /// Closes its input, gives it a moment to exit, and kills its process group.
    ~Child();

    /// Not copied, since a process has one owner.
    Child(const Child& other) = delete;

    /// Not assigned, since a process has one owner.
    Child& operator=(const Child& other) = delete;

    /// Writes to the program's input without ever waiting; a failure shows in the next readLine().
    void write(const std::string& text);

    /// The one line that the program writes by the deadline; anything else throws Forfeit.
    std::string readLine(std::chrono::steady_clock::time_point deadline);

private:
    /// Reads the program's standard error, keeping only the end, and says whether there was any.
    bool drainErrors();

    /// Waits for the program to exit, and says how it ended; empty if it is still running.
    std::string waitForExit(std::chrono::milliseconds patience) const;

    /// Adds the program's last line of standard error, if any, to an account of what it did wrong.
    std::string withLastError(const std::string& what);

    pid_t pid_ = 0;
    int input_ = -1;
    int output_ = -1;
    int errors_ = -1;
    std::string lastErrors_;
    std::string unasked_;
    ssize_t lastWritten_ = 0;
};

} // namespace parlor::arena
