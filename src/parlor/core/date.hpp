/// @file
/// Calendar dates, which have no time of day and so know nothing of clock changes.
#pragma once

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

    /// The date as `YYYY-MM-DD`.
    [[nodiscard]] std::string toString() const;

    /// Orders dates from earlier to later.
    auto operator<=>(const Date& other) const = default;
};

/// The time, which only a front end can know.
struct Clock {
    std::function<Date()> today;                ///< On the player's own calendar.
    std::function<std::int64_t()> milliseconds; ///< Since 1970 began.
};

/// Reads a date written as `YYYY-MM-DD`.
Date readDate(std::string_view text);

} // namespace parlor
