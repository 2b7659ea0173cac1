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

/// @param console Where to talk.
/// @param settings Receives the seed.
/// @return `parlor roshambo arena`.
Command arenaCommand(Console& console, RoShamBoSettings& settings);

/// @param console Where to talk.
/// @param settings Receives the opponent.
/// @return `parlor roshambo bot`.
Command botCommand(Console& console, RoShamBoSettings& settings);

/// @param console Where to talk.
/// @param settings Receives the house rules.
/// @return `parlor casino odds`.
Command oddsCommand(Console& console, CasinoSettings& settings);

} // namespace parlor
