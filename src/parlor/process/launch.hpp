/// @file
/// What to run, within which limits, and how it ended.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace parlor::process {

/// A program, and the place that it runs in.
struct Launch {
    std::vector<std::string> command;        ///< The program and its arguments. No shell is used.
    std::vector<std::string> variables = {}; ///< For its environment, each as `NAME=VALUE`.

    /// Its own files. It runs in a fresh copy of them, with only its own variables. If this is
    /// empty, it is the user's own command, and runs in the user's folder and environment.
    std::string folder = {};
    std::string startIn = "."; ///< Its current folder, within that.
    bool inPlace = false;      ///< Gives it the folder itself, so that a compiler's output stays.

    bool confined = false; ///< Shuts it in that folder, and holds it to the limits.
    std::vector<std::string> readable = {}; ///< What its language needs beyond the system's files.
};

/// The megabytes of memory that a confined program's processes may hold together.
inline constexpr int mostMemory = 1000;

/// The processes and threads that it may have at once.
inline constexpr int mostTasks = 64;

/// The megabytes that the files in its folder may come to.
inline constexpr int mostDisk = 100;

/// How a program's first process ended, or why all of them were ended.
struct Ending {
    /// The last three are the limits.
    enum class Cause : std::uint8_t { Exit, Signal, Unstarted, Memory, Tasks, Disk };

    Cause cause = Cause::Exit;
    int status = 0; ///< The exit status, the signal, the `errno` of a failed start, or the limit.
};

} // namespace parlor::process
