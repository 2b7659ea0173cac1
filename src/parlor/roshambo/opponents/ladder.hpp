/// @file
/// Eight opponents in order, and what it takes to get past each.
#pragma once

#include <parlor/roshambo/opponents/opponent.hpp>

#include <algorithm>

namespace parlor::roshambo::opponents {

/// How many rungs there are. The champion has the last.
inline constexpr int topRung = 8;

/// One rung.
struct Rung {
    int number;
    const OpponentKind* opponent;
    int throws; ///< How many are played, whatever the score.
    int lead;   ///< The wins less losses that then clear it.
};

/// The rung with a number from 1 to #topRung. Luck clears one of the first seven 3% of the time.
inline Rung rungOf(int number) {
    const OpponentKind* opponent =
        &*std::ranges::find(opponentKinds(), number, &OpponentKind::rung);
    return number == topRung ? Rung{number, opponent, 100, 0} : Rung{number, opponent, 40, 10};
}

} // namespace parlor::roshambo::opponents
