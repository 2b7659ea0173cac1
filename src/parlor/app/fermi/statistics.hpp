/// @file
/// What the saved games of Fermi add up to.
#pragma once

#include <parlor/app/kit/report.hpp>
#include <parlor/records/timeline.hpp>

namespace parlor::app {

/// The unassisted games of one Fermi rule set.
struct FermiRecord {
    /// The last bar of bars() holds the wins that took this many guesses or more.
    static constexpr std::int64_t mostBars = 10;

    /// How many of the latest games `skills` is drawn from.
    static constexpr std::size_t mostSkills = 50;

    std::int64_t won = 0;
    std::int64_t lost = 0;                             ///< Games lost or given up.
    std::map<std::int64_t, std::int64_t> distribution; ///< Wins, by the guesses that they took.
    records::Streak streak;                            ///< Games won in a row.
    records::Streak dailyStreak; ///< Days in a row with its daily won unassisted.
    std::vector<int> skills; ///< Of those that were played to the end and reviewed, oldest first.

    /// The mean of those, of which there must be one.
    [[nodiscard]] int averageSkill() const;

    /// The mean guesses in a win; zero without one.
    [[nodiscard]] double average() const;

    /// The fewest guesses in a win; zero without one.
    [[nodiscard]] std::int64_t best() const {
        return distribution.empty() ? 0 : distribution.begin()->first;
    }

    /// The distribution for a chart: a label and a count for each bar.
    [[nodiscard]] std::vector<std::pair<std::string, std::int64_t>> bars() const;
};

/// Every game that has had a guess. The three totals count assisted games too.
struct FermiStatistics {
    std::int64_t played = 0;
    std::int64_t won = 0;
    std::int64_t assisted = 0;
    std::map<std::string, FermiRecord> ruleSets;
};

/// Adds up the games of Fermi.
FermiStatistics countFermi(const records::Timeline& timeline);

/// The totals, and then each rule set's figures and distribution.
std::optional<Card> reportFermi(const text::Language& tr, const records::Timeline& timeline);

/// The wins in a row that lead up to now, under one rule set.
std::int64_t winsInARow(const records::Timeline& timeline, const std::string& variant);

} // namespace parlor::app
