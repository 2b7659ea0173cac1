/// @file
/// How the player stands with each day's puzzle and lock, in words.
#pragma once

#include <parlor/app/kit/view.hpp>
#include <parlor/app/locks/daily.hpp>
#include <parlor/app/saving/today.hpp>

namespace parlor::app {

/// One day of a month.
struct DayView {
    int number;
    Progress progress;
    std::string description;
    bool open; ///< It has come or has been tried, and so can be chosen.
    bool today;
};

/// A month of puzzles or of locks, in weeks that start on Monday.
struct MonthView {
    std::string name;
    std::vector<std::string> weekdays;
    int blanks = 0; ///< The places before its first day.
    std::vector<DayView> days;
    std::string summary;
};

/// The month of a date, in one of the dailies.
MonthView monthOf(const text::Language& tr, const records::Dailies& dailies, const Daily& daily,
                  Date month, Date today);

} // namespace parlor::app
