/// @file
/// Calendar dates, which have no time of day and so know nothing of clock changes.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace parlor {

/// A day of the Gregorian calendar.
struct Date {
    int days = 0; ///< Days since 1970-01-01.

    /// Takes a month and a day counted from 1, and refuses a day that the calendar does not have.
    static Date of(int year, int month, int day);

    /// The year, the month from 1 and the day of the month from 1.
    [[nodiscard]] std::array<int, 3> parts() const;

    /// The days since Monday.
    [[nodiscard]] int weekday() const { return (days % 7 + 10) % 7; }

    /// The first day of this date's month.
    [[nodiscard]] Date firstOfMonth() const { return {days - parts()[2] + 1}; }

    /// The date as `YYYY-MM-DD`.
    [[nodiscard]] std::string toString() const;

    /// Orders dates from earlier to later.
    auto operator<=>(const Date& other) const = default;
};

/// The time, which only a front end can know.
struct Clock {
    std::function<Date()> today;                               ///< On the player's own calendar.
    std::function<std::int64_t()> milliseconds;                ///< Since 1970 began.
    std::function<int()> minutesLeft = [] { return 24 * 60; }; ///< Until the next day, rounded up.
};

/// Reads a date written as `YYYY-MM-DD`.
Date readDate(std::string_view text);

/// Reads a month written as `YYYY-MM`, and gives its first day.
Date readMonth(std::string_view text);

} // namespace parlor
