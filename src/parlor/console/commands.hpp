/// @file
/// The terminal's tools. Each command owns the values of its flags.
#pragma once

#include <parlor/console/console.hpp>
#include <parlor/play/settings.hpp>

namespace parlor {

/// @param console Where to talk.
/// @return `parlor stats`.
Command statsCommand(Console& console);

/// @param console Where to talk.
/// @return `parlor history`, with `export` and `clear`.
Command historyCommand(Console& console);

/// @param console Where to talk.
/// @param settings Receives the rules and the limit on guesses.
/// @return `parlor fermi solve`.
Command solveCommand(Console& console, FermiSettings& settings);

} // namespace parlor
