/// @file
/// Every bot against every other.
#pragma once

#include <parlor/arena/entry.hpp>
#include <parlor/arena/program.hpp>
#include <parlor/classroom/estimate.hpp>

namespace parlor::arena {

/// Who plays, and for how long.
struct Plan {
    std::vector<Entry> bots; ///< At least two.
    int games = 10;          ///< For each pair of bots.
    int throws = 1000;       ///< In each game.
    std::uint64_t seed = 0;
    Terms terms;
};

/// How one bot did.
struct Standing {
    std::vector<std::optional<Estimate>> against; ///< Each bot in the plan's order, but itself.
    Estimate meanReturn;                          ///< The mean over its rivals.
    Estimate exploitability;                      ///< The most that one rival gained from it.
    Estimate aggregate;                           ///< The first less the second.
    Forfeits forfeits;
};

/// Gives the standings in the plan's order, telling `progress` the games done and the games in all
/// before each one, and leaves no process running.
std::vector<Standing>
playTournament(const Plan& plan, const std::function<void(std::int64_t, std::int64_t)>& progress);

} // namespace parlor::arena
