/// @file
/// What the saved spins add up to.
#pragma once

#include <parlor/app/kit/report.hpp>
#include <parlor/records/timeline.hpp>

namespace parlor::app {

/// The casino's running result after some number of spins.
struct BalancePoint {
    std::int64_t spins = 0;
    Money net;
};

/// All spins outside the challenges, and winnings less lost wagers.
struct CasinoStatistics : BalancePoint {
    std::vector<BalancePoint> balance; ///< Up to 121 evenly spaced points, from no spins to all.
    bool capped = false; ///< The sum has passed what Money can hold, and stopped there.
};

/// Adds up the casino's games, and looks up only the spins that the chart will show.
CasinoStatistics countCasino(const records::Timeline& timeline);

/// The totals, and the running result.
std::optional<Card> reportCasino(const text::Language& tr, const records::Timeline& timeline);

} // namespace parlor::app
