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

    /// Refuses a day that the calendar does not have.
    /// @param year The year.
    /// @param month 1 to 12.
    /// @param day 1 to 31.
    /// @return That date.
    static Date of(int year, int month, int day);

    /// @return The date as `YYYY-MM-DD`.
    [[nodiscard]] std::string toString() const;

    /// @param other The date to compare with.
    /// @return The order of the two dates.
    auto operator<=>(const Date& other) const = default;
};

/// The time, which only a front end can know.
struct Clock {
    std::function<Date()> today;                ///< On the player's own calendar.
    std::function<std::int64_t()> milliseconds; ///< Since 1970 began.
};

/// @param text A date as `YYYY-MM-DD`.
/// @return The date.
Date readDate(std::string_view text);

} // namespace parlor
