/// @file
/// Marks rather than isolates, because terminals draw them as nothing and the readers skip them.
#include <parlor/text/direction.hpp>

#include <parlor/core/text.hpp>

#include <algorithm>

namespace parlor::text {
namespace {

constexpr std::string_view rightToLeftMark = "\u200F";

/// Whether a code point is of Hebrew, Arabic or a script between them.
bool runsLeftwards(char32_t character) { return character >= 0x590 && character <= 0x8FF; }

/// Whether a value could come apart. A link or a command cannot, and would not work with marks.
bool needsMarks(std::string_view value) {
    const auto letter = [](char each) { return (each | ' ') >= 'a' && (each | ' ') <= 'z'; };
    const auto digit = [](char each) { return each >= '0' && each <= '9'; };
    return !std::ranges::all_of(value, digit) &&
           !(letter(value.front()) && (letter(value.back()) || digit(value.back()))) &&
           std::ranges::none_of(decodeUtf8(value), runsLeftwards);
}

/// Whether a line has such letters, but would take its direction from something before them.
bool startsWrongly(std::string_view line) {
    const std::u32string characters = decodeUtf8(line);
    const auto first = std::ranges::find_if(characters, runsLeftwards);
    return first != characters.end() && std::any_of(characters.begin(), first, [](char32_t each) {
               return each >= 'A' && each != 0x200F;
           });
}

} // namespace

std::string fillRightToLeft(Message message, std::string_view wording) {
    for (Argument& value : message.arguments) {
        if (needsMarks(value.text)) {
            value.text.insert(0, leftToRightMark).append(leftToRightMark);
        }
    }
    const std::string filled = message.fill(wording);
    std::string marked;
    for (const std::string_view line : split(filled, '\n')) {
        marked.append(startsWrongly(line) ? rightToLeftMark : "").append(line).push_back('\n');
    }
    marked.pop_back();
    return marked;
}

std::string keptInPlace(std::string_view text) {
    std::string marked(text);
    if (std::ranges::any_of(decodeUtf8(text), runsLeftwards)) {
        marked.insert(0, rightToLeftMark).append(rightToLeftMark);
        marked.insert(0, leftToRightMark).append(leftToRightMark);
    }
    return marked;
}

} // namespace parlor::text
