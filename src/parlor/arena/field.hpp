/// @file
/// RoShamBo's test: the same games against the same rivals.
#pragma once

#include <parlor/arena/marking.hpp>

namespace parlor::arena {

/// The rivals, and the length of the test.
struct Field {
    std::vector<Entry> rivals;
    int games = 10;   ///< Against each rival.
    int throws = 300; ///< In each game.
};

/// The opponents of the ladder, from the lowest rung.
std::vector<Entry> ladder();

/// Plays one bot against a field, in rounds, on the seeds that the marking's own seed gives.
Performance playField(const Field& field, const Marking& marking, Sitting& sitting);

} // namespace parlor::arena
