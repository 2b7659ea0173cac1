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

/// @param text Decimal digits with an optional sign.
/// @return The number.
int readInteger(std::string_view text);

/// @param text Decimal digits.
/// @return The seed, from 0 to 2^64-1.
std::uint64_t readSeed(std::string_view text);

/// @param text An amount such as `5`, `$1,000.00`, `0,50` or `-1`.
/// @return The exact amount.
Money readMoney(std::string_view text);

/// @param text Up to #maxNameLength characters of UTF-8, without control characters.
/// @return The name as typed, trimmed.
std::string readName(std::string_view text);

/// @param text `yes` or `no`, in any letter case.
/// @return Whether it is yes.
bool readYesNo(std::string_view text);

/// @param text What was typed.
/// @param word A word in ASCII.
/// @return Whether the text is that word, in any letter case.
bool isWord(std::string_view text, std::string_view word);

} // namespace parlor
