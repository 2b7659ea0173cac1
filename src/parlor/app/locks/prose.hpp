/// @file
/// Reading a lock's answers as people write them in English.
#pragma once

#include <optional>
#include <string_view>

namespace parlor::app {

/// What an answer says of a guess's digits.
struct Pegs {
    int exact = 0;
    int misplaced = 0;
};

/// Reads words such as `two correct, one in the right place`, about a guess of some length. It
/// gives nothing if it does not know a word, or if the sentence leaves the answer open.
std::optional<Pegs> readProse(std::string_view text, int length);

/// Whether some text has a word for right or wrong, as an answer would.
bool soundsLikeAnswer(std::string_view text);

/// Whether it sounds like an answer, and has no word that an answer could not.
bool isWhollyProse(std::string_view text);

/// Whether some English gives a rule about the digits, such as their sum, in place of an answer.
bool soundsLikeArithmetic(std::string_view text);

} // namespace parlor::app
