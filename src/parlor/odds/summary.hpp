/// @file
/// Odds in the figures and words that both front ends show.
#pragma once

#include <parlor/odds/forecast.hpp>

#include <string>

namespace parlor::odds {

/// The percentiles that are reported.
inline constexpr std::array reportedPercentiles{5, 25, 50, 75, 95};

/// A range of final balances.
struct Bin {
    Money from;
    Money to;
    double probability = 0;
    std::string label;
};

/// @param outcomes A distribution.
/// @param share A probability.
/// @return The least balance at or below which that share of games end.
Money quantile(const Distribution& outcomes, double share);

/// @param outcomes A distribution.
/// @return A bin for each outcome if there are few. Otherwise up to twelve of equal width, of
/// which the first and last also hold the thin tails.
std::vector<Bin> histogram(const Distribution& outcomes);

/// @param probability Any probability.
/// @return It as a percentage that is never rounded to a false 0% or 100%.
std::string percent(double probability);

/// @param cents An average amount, which may hold a fraction of a cent.
/// @return It as currency.
std::string average(double cents);

/// @param rules The wheel and the payout.
/// @param wager A stake.
/// @return Its chance, its payout and its expected result.
std::string describeWager(const HouseRules& rules, Money wager);

} // namespace parlor::odds
