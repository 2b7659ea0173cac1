/// @file
/// What the saved games add up to.
#pragma once

#include <parlor/records/store.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace parlor::records {

/// A run of wins.
struct Streak {
    std::int64_t current = 0;
    std::int64_t longest = 0;
};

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
    Streak dailyStreak;                                ///< Days in a row with the daily won.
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

/// Adds up every game in one pass. A daily streak lives until a whole day has been missed.
Statistics gatherStatistics(Store& store, Date today);

/// The daily streak of some tries at one rule set's dailies, given in the order that they began.
Streak dailyStreakOf(const std::vector<GameRecord>& dailies, Date today);

/// The record of one game's rule set as it would be with that game, saved or not, as it is given.
FermiRecord recordIf(Store& store, const GameRecord& changed, Date today);

} // namespace parlor::records
