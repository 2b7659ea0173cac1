/// @file
/// Every move has a time, so this is read byte by byte, and not by the reader of typed values.
#include <parlor/records/moment.hpp>

#include <algorithm>
#include <chrono>
#include <stdexcept>

namespace parlor::records {
namespace {

using namespace std::chrono;

/// Whether a byte is one of the ten digits of ASCII.
bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }

/// Whether text has a form, in which `0` is any digit, `+` either sign, and `T` also `t` or a
/// space.
bool fits(std::string_view text, std::string_view form) {
    return std::ranges::equal(text, form, [](char byte, char wanted) {
        return byte == wanted || (wanted == '0' && isDigit(byte)) ||
               (wanted == '+' && byte == '-') || (wanted == 'T' && (byte == 't' || byte == ' '));
    });
}

/// The number that some digits spell, which must not pass a limit; zero if there are none.
int valueOf(std::string_view digits, int highest) {
    int value = 0;
    for (const char digit : digits) {
        value = value * 10 + (digit - '0');
    }
    if (value > highest) {
        throw std::invalid_argument("no such time");
    }
    return value;
}

/// Takes any fraction of a second off the front of text, and drops what is finer than milliseconds.
milliseconds takeFraction(std::string_view& text) {
    milliseconds fraction{};
    if (fits(text.substr(0, 2), ".0") || fits(text.substr(0, 2), ",0")) {
        text.remove_prefix(1);
        for (int worth = 100; !text.empty() && isDigit(text.front()); worth /= 10) {
            fraction += milliseconds(worth * (text.front() - '0'));
            text.remove_prefix(1);
        }
    }
    return fraction;
}

/// How far a zone, such as `Z` or `+05:30`, is ahead of UTC; nothing if the text is no zone.
std::optional<minutes> readOffset(std::string_view zone) {
    if (zone == "Z" || zone == "z") {
        return minutes(0);
    }
    if (!fits(zone, "+00:00") && !fits(zone, "+0000") && !fits(zone, "+00")) {
        return std::nullopt;
    }
    const minutes size = hours(valueOf(zone.substr(1, 2), 23)) +
                         minutes(zone.size() > 3 ? valueOf(zone.substr(zone.size() - 2), 59) : 0);
    return zone.front() == '-' ? -size : size;
}

} // namespace

std::optional<std::int64_t> readMoment(std::string_view text) {
    constexpr std::string_view form = "0000-00-00T00:00:00";
    if (!fits(text.substr(0, form.size()), form)) {
        return std::nullopt;
    }
    std::string_view rest = text.substr(form.size());
    const milliseconds fraction = takeFraction(rest);
    const std::optional<minutes> offset = readOffset(rest);
    if (!offset) {
        return std::nullopt;
    }
    const auto two = [text](std::size_t place, int highest) {
        return valueOf(text.substr(place, 2), highest);
    };
    const year_month_day date = year(valueOf(text.substr(0, 4), 9999)) / two(5, 12) / two(8, 31);
    // A leap second counts as the one before it, and so stays in its own day.
    const auto time = sys_days(date) + hours(two(11, 23)) + minutes(two(14, 59)) +
                      seconds(std::min(two(17, 60), 59)) + fraction - *offset;
    if (!date.ok() || time < sys_days(1970y / 1 / 1) || time >= sys_days(10000y / 1 / 1)) {
        throw std::invalid_argument("no such time");
    }
    return time.time_since_epoch().count();
}

} // namespace parlor::records
