/// @file
/// Telling from a class's answers what its secret is, and where its rules go wrong.
#pragma once

#include <parlor/classroom/assignments/remote.hpp>
#include <parlor/fermi/rules.hpp>

#include <array>

namespace parlor::classroom {

/// One guess, and the words that a class gave for it.
struct Heard {
    Code guess;
    std::string words; ///< With single spaces between.
};

/// The three words of a game, in the order of the clues.
using Vocabulary = std::array<std::string, 3>;

/// Makes one guess.
Heard tryGuess(Object& game, const Code& guess);

/// Makes nine guesses, which between them put each digit in each place once, and repeat none. If
/// the class refuses 1 or 9, they do without that digit.
std::vector<Heard> survey(Object& game);

/// The secret that best explains some answers, allowing for the usual slips. So that it can be
/// blamed, it may repeat a digit, and has a 0 wherever no digit is ever right.
Code secretBehind(const std::vector<Heard>& answers, const Vocabulary& vocabulary);

/// Throws a Slip at the first answer that is wrong, with the slip that would explain them all.
void requireRight(const std::vector<Heard>& answers, const Vocabulary& vocabulary);

} // namespace parlor::classroom
