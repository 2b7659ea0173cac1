/// @file
/// The grades of the climb. A seed keeps its lock at each, so none may ever change.
#pragma once

#include <parlor/fermi/locks/lock.hpp>

#include <climits>

namespace parlor::fermi::locks {

/// The reasoning that a lock is to need.
struct Demands {
    Level level = Level::Easy;
    int fewestSuppositions = 0;
    int mostSuppositions = INT_MAX;
    std::size_t mostClues = SIZE_MAX;
};

/// A size of lock, and how hard it is.
struct Grade {
    int length = 0;
    int symbols = 0;
    Demands demands;

    /// Bagels, at that size.
    [[nodiscard]] FermiRules rules() const { return {RuleSet::Bagels, length, symbols}; }
};

/// From the easiest. They rise by level, and within a level by the suppositions and then by the
/// length. No lock has more clues than fit on a phone, where those of five digits take a row each.
inline constexpr std::array grades{
    Grade{3, 10, {Level::Easy, 0, 0, 6}},   Grade{4, 10, {Level::Easy, 0, 0, 6}},
    Grade{5, 8, {Level::Easy, 0, 0, 5}},    Grade{3, 10, {Level::Medium, 1, 1, 6}},
    Grade{4, 10, {Level::Medium, 1, 2, 6}}, Grade{5, 8, {Level::Medium, 2, 3, 5}},
    Grade{4, 10, {Level::Medium, 3, 4, 6}}, Grade{3, 10, {Level::Hard, 3, 5, 6}},
    Grade{4, 10, {Level::Hard, 4, 7, 6}},   Grade{5, 8, {Level::Hard, 5, INT_MAX, 5}}};

/// The number of the hardest grade; the easiest is 1.
inline constexpr int topGrade = grades.size();

/// The grade with a number.
inline const Grade& gradeAt(int number) { return grades.at(static_cast<std::size_t>(number - 1)); }

} // namespace parlor::fermi::locks
