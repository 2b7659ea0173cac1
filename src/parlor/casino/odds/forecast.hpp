/// @file
/// The exact distribution of a plan's final balance.
#pragma once

#include <parlor/casino/odds/plan.hpp>
#include <parlor/core/job.hpp>

#include <vector>

namespace parlor::casino::odds {

/// A balance and its probability.
struct Chance {
    Money balance;
    double probability = 0;
};

/// Balances in ascending order, each once.
using Distribution = std::vector<Chance>;

/// How a plan can end.
struct Forecast {
    Distribution outcomes;
    double expectedNetCents = 0;
    double broke = 0;           ///< The chance of ending at zero.
    double ahead = 0;           ///< The chance of ending above the bankroll.
    std::optional<double> goal; ///< The chance of reaching the goal, if there is one.
    double dropped = 0;         ///< The chance of the paths left out as negligible; below 1e-12.
    double expectedSpins = 0;
    std::optional<Money> bestWager; ///< The optimal system's first, if a spin is played.
    /// The optimal system had too many balances to weigh, so this is the better of bold play and
    /// the best play in multiples of the wager.
    bool simplified = false;
};

/// The most states that may be followed, summed over the spins.
inline constexpr std::int64_t maxWork = 50'000'000;

/// Works out how a plan can end, and refuses one that is incomplete or needs too much work.
Forecast forecast(const Plan& plan, const std::stop_token& stop = {});

} // namespace parlor::casino::odds
