/// @file
/// Decoding, trimming and comparing UTF-8.
#include <parlor/core/text.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <locale>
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

/// Copies text with each character replaced by what `swap` gives, or kept if that is empty.
std::string replaced(std::string_view text, std::string (*swap)(char32_t)) {
    std::string result;
    while (!text.empty()) {
        const std::string_view before = text;
        const std::string replacement = swap(takeCharacter(text));
        result += replacement.empty() ? before.substr(0, before.size() - text.size()) : replacement;
    }
    return result;
}

/// The form that a code point shares with its other letter case.
char32_t folded(char32_t character) {
    if (character < 0x80) {
        return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
    }
    // A fixed locale, so that the user's own cannot change what matches.
    static const std::locale unicode = [] {
        try {
            return std::locale(std::locale::classic(), "C.UTF-8", std::locale::ctype);
        } catch (const std::runtime_error&) {
            return std::locale::classic();
        }
    }();
    return static_cast<char32_t>(std::toupper(static_cast<wchar_t>(character), unicode));
}

} // namespace

std::u32string decodeUtf8(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        characters += takeCharacter(text);
    }
    return characters;
}

bool isControl(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

std::string_view trim(std::string_view text) {
    std::size_t begin = 0;
    std::size_t end = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const char32_t character = takeCharacter(rest);
        const std::size_t position = text.size() - rest.size();
        if (begin == end && (isSpace(character) || character == byteOrderMark)) {
            begin = end = position;
        } else if (!isSpace(character)) {
            end = position;
        }
    }
    return text.substr(begin, end - begin);
}

std::string plainForm(std::string_view text) {
    return replaced(trim(text), [](char32_t character) -> std::string {
        if (character >= 0xFF01 && character <= 0xFF5E) {
            return {static_cast<char>(character - 0xFF01 + '!')};
        }
        if (character == 0x2212) {
            return "-";
        }
        return isSpace(character) ? " " : "";
    });
}

std::string printable(std::string_view text) {
    return replaced(text, [](char32_t character) -> std::string {
        if (character == '\t') {
            return " ";
        }
        return character == invalidByte || isControl(character) ? "\uFFFD" : "";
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
