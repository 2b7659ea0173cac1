/// @file
/// Setting what a program printed beside what it should have, fairly.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace parlor::classroom {

/// One way in which a program's lines are not those that were expected.
struct Difference {
    /// From the least to the most serious.
    enum class Kind : std::uint8_t {
        Spacing, ///< Only in spaces, blank lines and punctuation.
        Figures, ///< Only in how a number is written, as in `$1.5`.
        Wording, ///< In a few letters, with all the numbers right.
        Meaning, ///< The line is missing, is not wanted, or says something else.
    };

    Kind kind;
    std::size_t line; ///< Among those expected; past their end for one that is not wanted.
    std::string expected;
    std::string got;
};

/// The differences between some lines and some text. Blank lines count only if asked.
std::vector<Difference> differencesOf(const std::vector<std::string>& expected,
                                      std::string_view text, bool countBlanks);

/// How alike two lines are, from 0 to 1, whatever their capitals and spacing.
double likenessOf(std::string_view one, std::string_view other);

/// The lines of some text that say anything.
std::vector<std::string> spokenLines(std::string_view text);

/// The numbers in a line as they are written, but without any commas.
std::vector<std::string> numbersIn(std::string_view line);

} // namespace parlor::classroom
