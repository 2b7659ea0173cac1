/// @file
/// How far the player has come on the ladder and in the casino's challenges.
#pragma once

#include <parlor/records/store.hpp>

#include <map>

namespace parlor::records {

/// What all the tries at one trial come to. An assisted try counts only if it fails.
struct Standing {
    bool won = false;
    std::int64_t failures = 0;
    std::optional<int> bestSkill = {};
    std::int64_t unfinished = 0; ///< The id of the try that was played last, if that is still open.
    std::int64_t best = 0;       ///< The id of the win that took the fewest plays.
    std::int64_t fewestPlays = 0;
};

/// Names a trial by its series and its variant.
using Trial = std::pair<TrialSeries, std::string>;

/// The standing in each trial that has been tried.
using Standings = std::map<Trial, Standing>;

/// Reads them without a pass over the other games.
Standings gatherStandings(Store& store);

} // namespace parlor::records
