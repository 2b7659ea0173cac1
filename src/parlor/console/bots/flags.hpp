/// @file
/// The flags that the commands for bots share.
#pragma once

#include <parlor/app/kit/flag.hpp>
#include <parlor/arena/program.hpp>
#include <parlor/text/language.hpp>

#include <cstdlib>

namespace parlor::console {

/// `--timeout` and `--startup`.
app::Flags termsFlags(arena::Terms& terms);

/// `--pace`, which sets the terms to its default at once.
app::Flag paceFlag(arena::Terms& terms, int usual);

/// `--jobs`.
app::Flag jobsFlag(arena::Hosting& hosting);

/// The bare words of a command, each of which names one or more bots.
app::Flag botsFlag(arena::Entries& entries);

/// Refuses to write to any of some files if it is a bot, or fails now if it cannot be written.
void requireSpare(const std::vector<std::string>& files);

/// Prepares the bots that were named, showing its progress, and says on standard error which files
/// were not taken for bots. `ours` lists paths that hold no student's work.
arena::Roster rosterOf(const text::Language& tr, const arena::Entries& entries,
                       const arena::Hosting& hosting, const std::vector<std::string>& ours = {});

/// Says on standard error which bots cannot be run, and why.
void sayWhoCannotPlay(const text::Language& tr, const std::vector<arena::Entry>& bots);

/// Makes an `exec:` bot in Python behave as one that is given as a file does: it fails if it
/// forgets to flush, and its sets keep one order.
inline void steadyPython() {
    unsetenv("PYTHONUNBUFFERED");
    setenv("PYTHONHASHSEED", "0", 1);
}

} // namespace parlor::console
