/// @file
/// Eight opponents in order, and what it takes to get past each.
#pragma once

#include <parlor/roshambo/opponents/opponent.hpp>

#include <algorithm>
#include <optional>

namespace parlor::roshambo::opponents {

/// How many rungs there are. The champion has the last.
inline constexpr int topRung = 8;

/// One rung.
struct Rung {
    int number;
    const OpponentKind* opponent;
    int throws;                        ///< The most that are played.
    int lead;                          ///< The wins less losses that then clear it.
    std::optional<int> earlyLead = {}; ///< The lead at which it can be claimed before then.

    /// The stars, from 1 to 3, for clearing it in some throws. The last rung always takes them all.
    [[nodiscard]] int starsFor(std::int64_t played) const {
        return !earlyLead || played <= 24 ? 3 : 1 + (played <= 32 ? 1 : 0);
    }
};

/// The rung with a number from 1 to #topRung. Luck clears one of the first seven 3.5% of the time.
inline Rung rungOf(int number) {
    const OpponentKind* opponent =
        &*std::ranges::find(opponentKinds(), number, &OpponentKind::rung);
    return number == topRung ? Rung{number, opponent, 100, 0} : Rung{number, opponent, 40, 10, 12};
}

} // namespace parlor::roshambo::opponents
