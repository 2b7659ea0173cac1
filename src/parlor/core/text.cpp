/// @file
/// Decoding, trimming and comparing UTF-8.
#include <parlor/core/text.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cwctype>
#include <locale>
#include <optional>
#include <stdexcept>

namespace parlor {
namespace {

constexpr char32_t byteOrderMark = 0xFEFF;

/// Removes and gives the first character of non-empty text, or #invalidByte for one bad byte.
char32_t takeCharacter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    text.remove_prefix(1);
    if (size == 0) {
        return lead;
    }
    if (size == 1 || size > 4 || text.size() < size - 1) {
        return invalidByte;
    }
    char32_t character = lead & (0x7FU >> size);
    for (const char byte : text.substr(0, size - 1)) {
        const auto bits = static_cast<unsigned char>(byte);
        if (std::countl_one(bits) != 1) {
            return invalidByte;
        }
        character = (character << 6U) | (bits & 0x3FU);
    }
    constexpr std::array<char32_t, 3> leastOfSize{0x80, 0x800, 0x10000};
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < leastOfSize.at(size - 2) || character > 0x10FFFF || surrogate) {
        return invalidByte;
    }
    text.remove_prefix(size - 1);
    return character;
}

/// Whether a code point is white space, counting Unicode's wide and no-break spaces.
bool isSpace(char32_t character) {
    return std::u32string_view(U" \t\r\n\v\f\u00A0\u202F\u205F\u3000").find(character) !=
               std::u32string_view::npos ||
           (character >= 0x2000 && character <= 0x200A);
}

/// The value of a decimal digit of any script but ASCII's.
std::optional<int> foreignDigit(char32_t character) {
    // Each script's zero in Unicode 17, which its other digits follow. The installed library may
    // need nothing but C++, whose own functions know only ASCII's.
    static constexpr auto zeros = std::to_array<char32_t>(
        {0x660,   0x6F0,   0x7C0,   0x966,   0x9E6,   0xA66,   0xAE6,   0xB66,   0xBE6,   0xC66,
         0xCE6,   0xD66,   0xDE6,   0xE50,   0xED0,   0xF20,   0x1040,  0x1090,  0x17E0,  0x1810,
         0x1946,  0x19D0,  0x1A80,  0x1A90,  0x1B50,  0x1BB0,  0x1C40,  0x1C50,  0xA620,  0xA8D0,
         0xA900,  0xA9D0,  0xA9F0,  0xAA50,  0xABF0,  0xFF10,  0x104A0, 0x10D30, 0x10D40, 0x11066,
         0x110F0, 0x11136, 0x111D0, 0x112F0, 0x11450, 0x114D0, 0x11650, 0x116C0, 0x116D0, 0x116DA,
         0x11730, 0x118E0, 0x11950, 0x11BF0, 0x11C50, 0x11D50, 0x11DA0, 0x11DE0, 0x11F50, 0x16130,
         0x16A60, 0x16AC0, 0x16B50, 0x16D70, 0x1CCF0, 0x1D7CE, 0x1D7D8, 0x1D7E2, 0x1D7EC, 0x1D7F6,
         0x1E140, 0x1E2F0, 0x1E4F0, 0x1E5F1, 0x1E950, 0x1FBF0});
    const auto passed =
        static_cast<std::size_t>(std::ranges::upper_bound(zeros, character) - zeros.begin());
    const char32_t value = passed == 0 ? 10 : character - zeros.at(passed - 1);
    return value < 10 ? std::optional(static_cast<int>(value)) : std::nullopt;
}

/// What a code point stands for in typed values, if that is not itself.
std::optional<std::string> plainCharacter(char32_t character) {
    if (character < 0x80) {
        return isSpace(character) ? std::optional(" ") : std::nullopt;
    }
    if (const auto digit = foreignDigit(character)) {
        return std::to_string(*digit);
    }
    if (character >= 0xFF01 && character <= 0xFF5E) {
        return std::string{static_cast<char>(character - 0xFF01 + '!')};
    }
    // Minus and dash, Arabic's decimal mark and commas, the ideographic comma, and an apostrophe.
    if (const auto mark =
            std::u32string_view(U"\u2212\u2013\u066B\u066C\u060C\u3001\u2019").find(character);
        mark != std::u32string_view::npos) {
        return std::string{std::string_view("--.,,,'").at(mark)};
    }
    // Marks of direction and of an emoji's style come unseen with copied text.
    if (std::u32string_view(U"\u061C\u200B\u200E\u200F\uFE0E\uFE0F").find(character) !=
        std::u32string_view::npos) {
        return "";
    }
    return isSpace(character) ? std::optional(" ") : std::nullopt;
}

/// Copies text with each character replaced by what `swap` gives, if it gives anything.
std::string replaced(std::string_view text, std::optional<std::string> (*swap)(char32_t)) {
    std::string result;
    while (!text.empty()) {
        const std::string_view before = text;
        const auto replacement = swap(takeCharacter(text));
        result += replacement ? *replacement : before.substr(0, before.size() - text.size());
    }
    return result;
}

/// The form that a code point shares with its other letter case.
char32_t folded(char32_t character) {
    if (character < 0x80) {
        return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
    }
#ifdef PARLOR_IN_PAGE
    // Its C library knows every script's cases without a locale.
    return static_cast<char32_t>(std::towupper(character));
#else
    // A fixed locale, so that the user's own cannot change what matches.
    static const std::locale unicode = [] {
        try {
            return std::locale(std::locale::classic(), "C.UTF-8", std::locale::ctype);
        } catch (const std::runtime_error&) {
            return std::locale::classic();
        }
    }();
    return static_cast<char32_t>(std::toupper(static_cast<wchar_t>(character), unicode));
#endif
}

} // namespace

std::u32string decodeUtf8(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        characters += takeCharacter(text);
    }
    return characters;
}

std::vector<std::string_view> charactersOf(std::string_view text) {
    std::vector<std::string_view> characters;
    while (!text.empty()) {
        const std::string_view before = text;
        takeCharacter(text);
        characters.push_back(before.substr(0, before.size() - text.size()));
    }
    return characters;
}

bool isControl(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

std::string_view trim(std::string_view text) {
    // Only the two ends are decoded, since a line of an import may be of 50 MB.
    for (std::string_view rest = text; !rest.empty(); text = rest) {
        if (const char32_t first = takeCharacter(rest); !isSpace(first) && first != byteOrderMark) {
            break;
        }
    }
    while (!text.empty()) {
        std::size_t start = text.size() - 1;
        while (start > 0 && std::countl_one(static_cast<unsigned char>(text[start])) == 1) {
            --start;
        }
        if (std::string_view last = text.substr(start);
            !isSpace(takeCharacter(last)) || !last.empty()) {
            break;
        }
        text = text.substr(0, start);
    }
    return text;
}

std::string plainForm(std::string_view text) {
    return std::string(trim(replaced(text, plainCharacter)));
}

std::string printable(std::string_view text) {
    return replaced(text, [](char32_t character) -> std::optional<std::string> {
        if (character == '\t') {
            return " ";
        }
        return character == invalidByte || isControl(character) ? std::optional("\uFFFD")
                                                                : std::nullopt;
    });
}

std::string inQuotes(std::string_view text) {
    std::string_view rest = text;
    for (int shown = 0; shown < 40 && !rest.empty(); ++shown) {
        takeCharacter(rest);
    }
    return '"' + printable(text.substr(0, text.size() - rest.size())) +
           (rest.empty() ? "\"" : "…\"");
}

bool equalIgnoringCase(std::string_view first, std::string_view second) {
    return std::ranges::equal(decodeUtf8(first), decodeUtf8(second), {}, folded, folded);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

} // namespace parlor
