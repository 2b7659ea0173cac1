/// @file
/// The one reader behind every prompt, flag and text field.
///
/// Each function ignores surrounding white space, does not depend on the locale, and refuses bad
/// text with an InvalidArgumentException that names the cause.
#pragma once

#include <parlor/core/message.hpp>
#include <parlor/core/money.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace parlor {

/// The most bytes in one typed line.
inline constexpr std::size_t maxLineBytes = 4096;

/// The most characters (code points) in a name.
inline constexpr std::size_t maxNameLength = 64;

/// Text that is not the kind of thing asked for at all, as opposed to a value that breaks a rule.
class UnreadableText : public InvalidArgumentException {
public:
    using InvalidArgumentException::InvalidArgumentException;
};

/// Reads decimal digits with an optional sign.
int readInteger(std::string_view text);

/// Reads decimal digits as a number from 0 to 2^64-1.
std::uint64_t readSeed(std::string_view text);

/// Reads an exact amount such as `5`, `$1,000.00`, `1.234,56`, `0,50` or `-1`.
Money readMoney(std::string_view text);

/// Reads 1 to #maxNameLength characters of UTF-8 without controls, trimmed but otherwise as typed.
std::string readName(std::string_view text);

/// Reads `yes` as true and `no` as false, in any letter case.
bool readYesNo(std::string_view text);

/// Whether typed text is a given ASCII word, in any letter case.
bool isWord(std::string_view text, std::string_view word);

} // namespace parlor
