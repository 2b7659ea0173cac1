/// @file
/// Playing the matches of a league side by side.
#pragma once

#include <parlor/arena/program.hpp>
#include <parlor/classroom/league.hpp>

namespace parlor::arena {

/// Who plays, and for how long.
struct Plan {
    std::vector<Entry> bots; ///< At least two must be ready.
    classroom::MatchLength length = {};
    std::uint64_t seed = 0;
    Terms terms = {};
    Hosting hosting = {};
};

/// Plays every pair of the bots that are ready. The result does not depend on how many play at
/// once.
classroom::League playTournament(const Plan& plan, const Progress& progress);

} // namespace parlor::arena
