/// @file
/// What the saved locks add up to.
#pragma once

#include <parlor/app/kit/report.hpp>
#include <parlor/records/timeline.hpp>

namespace parlor::app {

/// The locks of one rule set that had no help.
struct LockRecord {
    std::int64_t opened = 0;
    std::int64_t firstTries = 0; ///< Those that the first code opened.
    records::Streak dailyStreak; ///< Days in a row with its daily lock opened.
};

/// Every lock on which a code has been tried. The two totals count assisted locks too.
struct LockStatistics {
    std::int64_t played = 0;
    std::int64_t opened = 0;
    std::map<std::string, LockRecord> ruleSets;
};

/// Adds up the locks.
LockStatistics countLocks(const records::Timeline& timeline);

/// The totals, and each rule set's first tries; nothing until a lock has been tried.
std::optional<Card> reportLocks(const text::Language& tr, const records::Timeline& timeline);

} // namespace parlor::app
