#include <parlor/core/date.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <chrono>

namespace parlor {

Date Date::of(int year, int month, int day) {
    requireWithin(month, 1, 12, msg("The month must be from {lowest} to {highest}, not {value}."));
    requireWithin(day, 1, 31, msg("The day must be from {lowest} to {highest}, not {value}."));
    const auto date = std::chrono::year(year) / month / day;
    if (!date.ok()) {
        throw InvalidArgumentException(msg("That month has no day {day}.", {{"day", day}}));
    }
    return {static_cast<int>(std::chrono::sys_days(date).time_since_epoch().count())};
}

std::array<int, 3> Date::parts() const {
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(days))};
    return {static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
            static_cast<int>(static_cast<unsigned>(date.day()))};
}

std::string Date::toString() const {
    const auto [year, month, day] = parts();
    // Adding a power of ten and dropping its digit pads with zeros.
    return std::to_string(10000 + year).substr(1) + '-' + std::to_string(100 + month).substr(1) +
           '-' + std::to_string(100 + day).substr(1);
}

Date readDate(std::string_view text) {
    const std::string plain = plainForm(text);
    const auto fits = [](char typed, char wanted) {
        return wanted == '-' ? typed == '-' : typed >= '0' && typed <= '9';
    };
    if (!std::ranges::equal(plain, std::string_view("YYYY-MM-DD"), fits)) {
        throw UnreadableText(msg("A date is written YYYY-MM-DD."));
    }
    const auto parts = split(plain, '-');
    return Date::of(readInteger(parts[0]), readInteger(parts[1]), readInteger(parts[2]));
}

Date readMonth(std::string_view text) {
    try {
        return readDate(plainForm(text) + "-01");
    } catch (const UnreadableText&) {
        throw UnreadableText(msg("A month is written YYYY-MM."));
    }
}

} // namespace parlor
