/// @file
/// The grammar of typed numbers, amounts and names.
#include <parlor/core/reader.hpp>

#include <parlor/core/text.hpp>

#include <algorithm>
#include <charconv>

namespace parlor {
namespace {

/// Whether text holds nothing but ASCII digits; true of empty text.
bool onlyDigits(std::string_view text) {
    return text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Removes a character from the start of the text, and says whether it was there.
bool take(std::string_view& text, char mark) {
    const bool found = text.starts_with(mark);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

/// Removes a leading `+` or `-`, and says whether the number is negative.
bool takeSign(std::string_view& text) { return !take(text, '+') && take(text, '-'); }

/// The value of one or more ASCII digits with a sign; refused if it does not fit the type.
template <typename Number> Number valueOf(bool negative, std::string_view digits) {
    const std::string text = std::string(negative ? "-" : "").append(digits);
    Number value{};
    if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc()) {
        throw InvalidArgumentException(msg("That number is too large."));
    }
    return value;
}

/// Whether a mark groups the thousands of a whole number, as the comma of `0,500` cannot.
bool groupsThousands(std::string_view whole, char mark) {
    const auto groups = split(whole, mark);
    const std::string_view first = groups.front();
    return first.size() <= 3 && first.find_first_not_of('0') != std::string_view::npos &&
           std::all_of(groups.begin() + 1, groups.end(),
                       [](std::string_view group) { return group.size() == 3; });
}

/// Where an amount's decimal mark is: the last point or comma, unless that groups thousands.
std::size_t decimalMark(std::string_view number) {
    const std::size_t last = number.find_last_of(".,");
    if (last == std::string_view::npos || number.ends_with(',')) {
        return std::string_view::npos;
    }
    // The lone point of `1.000` could be either, so it is taken as a decimal one and refused.
    const bool lonePoint = number.find('.') == last;
    return !lonePoint && groupsThousands(number, number[last]) ? std::string_view::npos : last;
}

} // namespace

int readInteger(std::string_view text) {
    const std::string plain = plainForm(text);
    std::string_view digits = plain;
    const bool negative = takeSign(digits);
    if (digits.empty() || !onlyDigits(digits)) {
        throw UnreadableText(msg("Invalid integer."));
    }
    return valueOf<int>(negative, digits);
}

std::uint64_t readSeed(std::string_view text) {
    const std::string digits = plainForm(text);
    std::uint64_t seed = 0;
    if (!onlyDigits(digits) ||
        std::from_chars(digits.data(), digits.data() + digits.size(), seed).ec != std::errc()) {
        throw UnreadableText(msg("A seed is a whole number from 0 to 18446744073709551615."));
    }
    return seed;
}

Money readMoney(std::string_view text) {
    const std::string plain = plainForm(text);
    std::string_view number = plain;
    const bool dollarFirst = take(number, '$');
    const bool negative = takeSign(number);
    if (!dollarFirst) {
        take(number, '$');
    }

    const std::size_t point = decimalMark(number);
    std::string whole(number.substr(0, point));
    std::string fraction(point == std::string_view::npos ? "" : number.substr(point + 1));
    for (const char mark : {',', '.', ' ', '\''}) {
        const bool decimal = point != std::string_view::npos && mark == number[point];
        if (!decimal && whole.find(mark) != std::string::npos && groupsThousands(whole, mark)) {
            std::erase(whole, mark);
            break;
        }
    }
    if (!onlyDigits(whole) || !onlyDigits(fraction) || (whole.empty() && fraction.empty())) {
        throw UnreadableText(msg("Invalid number."));
    }
    if (fraction.size() > 2) {
        throw InvalidArgumentException(msg("Use at most two decimal places."));
    }
    fraction.resize(2, '0');
    return Money::fromCents(valueOf<std::int64_t>(negative, whole + fraction));
}

std::string readName(std::string_view text) {
    const std::string_view name = trim(text);
    const std::u32string characters = decodeUtf8(name);
    if (characters.empty()) {
        throw UnreadableText(msg("This entry is required."));
    }
    if (characters.find(invalidByte) != std::u32string::npos) {
        throw InvalidArgumentException(msg("That text is not valid UTF-8."));
    }
    if (std::ranges::any_of(characters, isControl)) {
        throw InvalidArgumentException(msg("Control characters are not allowed."));
    }
    if (characters.size() > maxNameLength) {
        throw InvalidArgumentException(counted("Use at most {count} characters.", maxNameLength));
    }
    return std::string(name);
}

bool readYesNo(std::string_view text) {
    if (!isWord(text, "yes") && !isWord(text, "no")) {
        throw UnreadableText(msg("You must enter yes or no."));
    }
    return isWord(text, "yes");
}

bool isWord(std::string_view text, std::string_view word) {
    return equalIgnoringCase(plainForm(text), word);
}

} // namespace parlor
