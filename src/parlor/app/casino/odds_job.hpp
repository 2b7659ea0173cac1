/// @file
/// Working out the odds of a way of betting, as a job.
#pragma once

#include <parlor/app/kit/report.hpp>
#include <parlor/casino/odds/plan.hpp>

#include <stop_token>

namespace parlor::app {

/// A plan's odds, worded.
struct OddsResult {
    std::vector<Card> cards;
    std::string summary; ///< The one line that a screen reader says.
    std::string csv;     ///< The distribution; empty if the plan was refused.
};

/// The work of forecasting a plan, and then each system beside it.
struct OddsJob {
    casino::odds::Plan plan;
    std::optional<int> crowdSeed = {}; ///< If set, a thousand players follow the plan too.

    /// Does the work, or throws Cancelled once it is stopped.
    [[nodiscard]] OddsResult run(const text::Language& tr, const std::stop_token& stop = {}) const;
};

/// A system's name as it reads on its own.
std::string titleOf(const text::Language& tr, casino::odds::System system);

} // namespace parlor::app
