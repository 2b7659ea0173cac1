/// @file
/// Plans with no last spin, which are solved rather than followed.
#pragma once

#include <parlor/casino/odds/bettor.hpp>
#include <parlor/casino/odds/forecast.hpp>

namespace parlor::casino::odds {

/// Where a plan's paths end, and what they take on average.
struct Endings {
    Distribution outcomes; ///< But for ruin.
    double broke = 0;
    double spins = 0;
    double stakedCents = 0;
    double dropped = 0;
};

/// Solves a plan that starts below its goal, unless it has too many balances, or too many ways
/// between them.
std::optional<Endings> solveEndless(const Plan& plan, const Bettor& bettor,
                                    const std::stop_token& stop);

} // namespace parlor::casino::odds
