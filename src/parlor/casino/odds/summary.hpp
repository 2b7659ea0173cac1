/// @file
/// The percentiles and the histogram of a forecast.
#pragma once

#include <parlor/casino/odds/forecast.hpp>

namespace parlor::casino::odds {

/// The percentiles that are reported.
inline constexpr std::array reportedPercentiles{5, 25, 50, 75, 95};

/// A range of final balances.
struct Bin {
    Money from;
    Money to;
    double probability = 0;
    bool open = false; ///< It holds a long tail, so its upper end is not worth naming.
};

/// The least balance at or below which a share of games, from 0 to 1, end.
Money quantile(const Distribution& outcomes, double share);

/// A bin for ruin, one for reaching a plan's goal, and about twelve of equal width between them, of
/// which the first and last also hold the thin tails. Each bin is wholly above the bankroll, or not
/// above it at all.
std::vector<Bin> histogram(const Distribution& outcomes, const Plan& plan);

} // namespace parlor::casino::odds
