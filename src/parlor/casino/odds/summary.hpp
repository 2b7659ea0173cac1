/// @file
/// Odds in the figures and words that both front ends show.
#pragma once

#include <parlor/casino/odds/forecast.hpp>

#include <string>

namespace parlor::casino::odds {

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
/// @param goal The goal, if there is one.
/// @return A bin for ruin, one for reaching the goal, and up to twelve of equal width between
/// them, of which the first and last also hold the thin tails.
std::vector<Bin> histogram(const Distribution& outcomes, std::optional<Money> goal);

/// @param forecast Any forecast.
/// @param probability One of its chances.
/// @return That as a percentage. It is 0% only if no path that was dropped could make it more.
std::string percent(const Forecast& forecast, double probability);

/// @param plan The way of betting.
/// @param forecast How it can end.
/// @return A sentence for each thing about it that might surprise.
std::vector<std::string> caveats(const Plan& plan, const Forecast& forecast);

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

} // namespace parlor::casino::odds
