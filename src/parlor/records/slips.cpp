/// @file
/// Joining slips, and their stored form.
#include <parlor/records/slips.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>
#include <parlor/records/record.hpp>

namespace parlor::records {
namespace {

/// The stored name of each Slip::State.
constexpr std::array stateNames{"new", "missed", "mended"};

} // namespace

void note(Slips& slips, const Slip& slip) {
    const auto at = std::ranges::lower_bound(slips, slip.guess, {}, &Slip::guess);
    if (at == slips.end() || at->guess != slip.guess) {
        slips.insert(at, slip);
    } else {
        *at = std::max(*at, slip);
    }
}

std::string toString(const Slips& slips) {
    std::string text;
    for (Date latest{INT32_MIN}; const Slip& slip : slips) {
        const std::string entry = slip.day.toString() + ' ' + std::to_string(slip.guess) + ' ' +
                                  stateNames.at(static_cast<std::size_t>(slip.state));
        if (slip.day > latest) {
            text.insert(0, text.empty() ? entry : entry + ',');
        } else {
            text.append(",").append(entry);
        }
        latest = std::max(latest, slip.day);
    }
    return text;
}

Slips readSlips(std::string_view text) {
    Slips slips;
    for (const std::string_view entry : split(text, ',')) {
        const auto words = split(entry, ' ');
        if (words.size() != 3 || readInteger(words[1]) < 1) {
            throw std::invalid_argument("a slip is not a day, a number and a state");
        }
        note(slips,
             {readInteger(words[1]), named<Slip::State>(stateNames, words[2]), readDate(words[0])});
    }
    return slips;
}

} // namespace parlor::records
