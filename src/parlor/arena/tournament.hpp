/// @file
/// Every bot against every other.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace parlor::arena {

/// Who plays, and for how long.
struct Plan {
    std::vector<std::string> bots; ///< Names for makeBot(); at least two.
    int games = 10;                ///< For each pair of bots.
    int throws = 1000;             ///< In each game.
    std::uint64_t seed = 0;
    std::chrono::milliseconds timeout{2000};
};

/// A mean of wins less losses per game.
struct Estimate {
    double mean = 0;
    double error = 0; ///< The standard error; not a number after a single game.
};

/// How one bot did.
struct Standing {
    std::vector<std::optional<Estimate>> against; ///< Each bot in the plan's order, but itself.
    Estimate meanReturn;                          ///< The mean over its rivals.
    Estimate exploitability;                      ///< The most that one rival gained from it.
    Estimate aggregate;                           ///< The first less the second.
    std::map<std::string, int> forfeits;          ///< Games forfeited, by reason.
};

/// Gives the standings in the plan's order, telling `progress` the games done and the games in all
/// before each one, and leaves no process running. A bot that breaks the protocol loses the game's
/// remaining throws, unless its rival does so at the same throw.
std::vector<Standing>
playTournament(const Plan& plan, const std::function<void(std::int64_t, std::int64_t)>& progress);

} // namespace parlor::arena
