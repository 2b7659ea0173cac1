/// @file
/// UTF-8 text as people type it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace parlor {

/// What decodeUtf8() gives for a byte that belongs to no character.
inline constexpr char32_t invalidByte = 0xFFFFFFFF;

/// The code points of any bytes, with #invalidByte for each byte that is not valid UTF-8.
std::u32string decodeUtf8(std::string_view text);

/// Each character of some text, or each bad byte, as text.
std::vector<std::string_view> charactersOf(std::string_view text);

/// Whether a code point would steer a terminal, break a line or reorder the text after it.
bool isControl(char32_t character);

/// The text without surrounding white space or a leading byte-order mark.
std::string_view trim(std::string_view text);

/// The trimmed text, with any script's digits, spaces and marks within numbers as ASCII.
std::string plainForm(std::string_view text);

/// Makes any bytes safe to print: controls and invalid bytes become U+FFFD.
std::string printable(std::string_view text);

/// Any bytes in quotation marks, printable and cut short, for use in a message.
std::string inQuotes(std::string_view text);

/// Whether two texts are the same but for letter case, in any script.
bool equalIgnoringCase(std::string_view first, std::string_view second);

/// The parts between separators, empty ones included, so there is always at least one.
std::vector<std::string_view> split(std::string_view text, char separator);

} // namespace parlor
