/// @file
/// What the saved games add up to.
#pragma once

#include <parlor/records/timeline.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace parlor::records {

/// The unassisted games of one Fermi rule set.
struct FermiRecord {
    /// The last bar of bars() holds the wins that took this many guesses or more.
    static constexpr std::int64_t mostBars = 10;

    /// How many of the latest games `skills` is drawn from.
    static constexpr std::size_t mostSkills = 50;

    std::int64_t won = 0;
    std::int64_t lost = 0;                             ///< Games lost or given up.
    std::map<std::int64_t, std::int64_t> distribution; ///< Wins, by the guesses that they took.
    Streak streak;                                     ///< Games won in a row.
    Streak dailyStreak;      ///< Days in a row with its daily won unassisted.
    std::vector<int> skills; ///< Of those that were played to the end and reviewed, oldest first.

    /// The mean of those, of which there must be one.
    [[nodiscard]] int averageSkill() const;

    /// The mean guesses in a win; zero without one.
    [[nodiscard]] double average() const;

    /// The fewest guesses in a win; zero without one.
    [[nodiscard]] std::int64_t best() const {
        return distribution.empty() ? 0 : distribution.begin()->first;
    }

    /// The wins that took one guess.
    [[nodiscard]] std::int64_t firstTries() const {
        return distribution.contains(1) ? distribution.at(1) : 0;
    }

    /// The distribution for a chart: a label and a count for each bar.
    [[nodiscard]] std::vector<std::pair<std::string, std::int64_t>> bars() const;
};

/// Matches of RoShamBo.
struct MatchRecord {
    std::int64_t userWins = 0;
    std::int64_t computerWins = 0;
    std::int64_t ties = 0;
};

/// The casino's running result after some number of spins.
struct BalancePoint {
    std::int64_t spins = 0;
    Money net;
};

/// The statistics of all games. The totals count every saved game, assisted or not.
struct Statistics {
    std::int64_t unreadable = 0; ///< Games that are left out of everything.
    Days days;
    std::int64_t fermiPlayed = 0;
    std::int64_t fermiWon = 0;
    std::int64_t fermiAssisted = 0;
    std::map<std::string, FermiRecord> ruleSets;
    std::int64_t locksPlayed = 0;
    std::int64_t locksOpened = 0;
    std::map<std::string, FermiRecord> locks; ///< By rule set; a try at the code counts as a guess.
    MatchRecord roshambo;
    std::map<std::string, MatchRecord> opponents;
    BalancePoint casino;               ///< All spins, and winnings less lost wagers.
    std::vector<BalancePoint> balance; ///< Up to 121 evenly spaced points, from no spins to all.
    bool capped = false; ///< The casino's sum has passed what Money can hold, and stopped there.
};

/// Adds up every game in one pass. The result is the same in whatever order they were imported.
Statistics gatherStatistics(Store& store, Date today);

/// The wins in a row that lead up to now, under one rule set of Fermi.
std::int64_t winsInARow(const Timeline& timeline, const std::string& variant, Date today);

} // namespace parlor::records
