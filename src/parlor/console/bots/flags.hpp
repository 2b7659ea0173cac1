/// @file
/// The flags that the commands for bots share.
#pragma once

#include <parlor/app/kit/flag.hpp>
#include <parlor/arena/entry.hpp>
#include <parlor/arena/program.hpp>
#include <parlor/text/language.hpp>

#include <cstdlib>

namespace parlor::console {

/// `--timeout` and `--startup`.
app::Flags termsFlags(arena::Terms& terms);

/// The milliseconds that a RoShamBo bot has for an answer on average.
inline constexpr int roshamboPace = 5;

/// The same for a Fermi bot, which gives far fewer answers and has more to work out.
inline constexpr int fermiPace = 100;

/// `--pace`, which sets the terms to its default at once.
app::Flag paceFlag(arena::Terms& terms, int usual);

/// The bare words of a command, each of which names one or more bots.
app::Flag botsFlag(Message help, arena::Entries& entries, bool builtIns = true);

/// Says that a file in a folder was not taken for a bot.
std::string explainSkipped(const text::Language& tr, const std::string& file);

/// The bots that were named, after saying on standard error which files in folders were not bots.
std::vector<arena::Entry> botsOf(const text::Language& tr, const arena::Entries& entries);

/// Makes a Python bot do the same on every computer and in every run: it fails if it forgets to
/// flush, and its sets keep one order.
inline void steadyPython() {
    unsetenv("PYTHONUNBUFFERED");
    setenv("PYTHONHASHSEED", "0", 1);
}

} // namespace parlor::console
