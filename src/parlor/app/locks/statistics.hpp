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

/// The locks of one level that were opened with no help.
struct LevelRecord {
    std::int64_t opened = 0;
    std::optional<int> medianSeconds; ///< Of those that were timed, as is the best.
    std::optional<int> bestSeconds;
};

/// Every lock on which a code has been tried. The two totals count assisted locks too.
struct LockStatistics {
    std::int64_t played = 0;
    std::int64_t opened = 0;
    std::map<std::string, LockRecord> ruleSets;
    std::array<LevelRecord, 3> levels; ///< From the easiest.
    std::vector<int> grades;           ///< At the start of the climb, and after each of its locks.
};

/// Adds up the locks.
LockStatistics countLocks(const records::Timeline& timeline);

/// The totals, the climb, the times and each rule set's first tries; nothing until a lock has been
/// tried.
std::optional<Card> reportLocks(const text::Language& tr, const records::Timeline& timeline);

} // namespace parlor::app
